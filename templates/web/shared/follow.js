// Following the server. A tab in sight asks again and again, and each answer waits a moment for a change.
import { read } from "./requests.js";

const SEEN_MS = 150, UNSEEN_MS = 2000, STOPPED_MS = 500;

// Awaits `onChange` at the start, after each change, and when the server is back. If it throws, it is tried again.
export async function follow(onChange) {
  const stopped = document.getElementById("stopped");
  let shown, wake = () => {};
  document.addEventListener("visibilitychange", () => wake());
  for (;;) {
    const askedAt = performance.now(), news = await read(`/news?seen=${shown}`).catch(() => null);
    stopped.hidden = Boolean(news);
    if (!news) shown = null;
    else if (news.page !== document.documentElement.dataset.page) return location.reload();
    else if (news.edition !== shown) {
      try {
        await onChange({ wasStopped: shown === null });
        shown = news.edition;
      } catch (error) {
        if (!error.isUnanswered) reportError(error);
      }
    }
    const next = askedAt + (document.hidden ? UNSEEN_MS : news ? SEEN_MS : STOPPED_MS);
    await new Promise((resolve) => setTimeout((wake = resolve), next - performance.now()));
  }
}
