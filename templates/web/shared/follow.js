// Following the server, through one WebSocket for each page.
import { part } from "./dom.js";
import { place, urlOf } from "./requests.js";

const RETRY_MS = 400;

/** @type {Record<string, string> | null} Each topic's edition, or null while the server is out of reach. */
let editions = null;
let stoppages = 0;
/** @type {(() => void)[]} */
const followers = [];

function connect() {
  const socket = new WebSocket(urlOf("/news").href.replace(/^http/, "ws"));
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    if (news.page !== document.documentElement.dataset.page || news.place !== place) return location.reload();
    part("stopped").hidden = true;
    editions = news.editions;
    for (const catchUp of followers) catchUp();
  };
  socket.onclose = () => {
    editions = null;
    stoppages++;
    part("stopped").hidden = false;
    reconnect();
  };
}

// A browser waits longer and longer after each WebSocket that fails, so a plain request finds out when to try.
function reconnect() {
  setTimeout(() => fetch(urlOf("/news"), { method: "HEAD" }).then(connect, reconnect), RETRY_MS);
}

/**
 * @param {(how: {wasStopped: boolean}) => unknown} onChange Awaited at the start, after each change, and when the
 *   server is back. If it throws, it is tried again.
 */
export function follow(onChange, topic = "game") {
  let shown = "";
  let stoppagesSeen = 0;
  let isBusy = false;
  const latest = () => `${stoppages} ${editions?.[topic]}`;
  async function catchUp() {
    if (isBusy) return;
    isBusy = true;
    while (editions && shown !== latest()) {
      const wanted = latest();
      const stoppagesNow = stoppages;
      try {
        await onChange({ wasStopped: stoppagesNow !== stoppagesSeen });
        shown = wanted;
        stoppagesSeen = stoppagesNow;
      } catch (/** @type {any} */ error) {
        if (!error.isUnanswered) reportError(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    isBusy = false;
  }
  followers.push(catchUp);
  if (followers.length === 1) connect();
  else catchUp();
}

document.documentElement.classList.toggle("framed", window !== parent);
