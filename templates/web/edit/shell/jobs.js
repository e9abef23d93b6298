// Long work on the server. Whichever view is open, each job that is running has its progress and a Stop button.
import { h, part, setAttribute, setText } from "../../shared/dom.js";
import { follow } from "../../shared/follow.js";
import { keyedList } from "../../shared/keyed.js";
import { read, send } from "../../shared/requests.js";
import { messageBox } from "./messages.js";
import { inTurn, show, tellRefusal } from "./store.js";

/**
 * @typedef {object} Job
 * @property {string} id
 * @property {string} title
 * @property {"running" | "done" | "failed" | "stopped"} state
 * @property {string} [stage]
 * @property {number} [done]
 * @property {number} [total]
 * @property {any} [result]
 * @property {import("./messages.js").Message[]} [messages]
 */

const MOST_MESSAGES = 30;

/** @type {Record<string, Job | undefined>} The latest of each name. They outlast a reload. */
export let jobs = {};
let asking = Promise.resolve();

/** @param {string} name */
export const isRunning = (name) => jobs[name]?.state === "running";

async function readJobs() {
  jobs = await read("/jobs");
  show();
}

// One at a time, so that an old answer never lands on a new one.
function refresh() {
  asking = asking.then(readJobs, readJobs);
  return asking;
}

export const followJobs = () => follow(refresh, "jobs");

/**
 * It starts once all that was typed before it has been saved.
 * @param {string} name
 * @param {object} asked
 */
export const runJob = (name, asked = {}) =>
  inTurn(() => send(`/jobs/${name}`, asked))
    .then(refresh)
    .catch(tellRefusal);

/** @param {Job | undefined} job */
export function messagesOf(job) {
  const all = job?.messages ?? [];
  const errors = all.filter((each) => each.severity === "error");
  return (errors.length ? errors : all).slice(0, MOST_MESSAGES).map((each) => messageBox(each));
}

/** @param {[string, Job | undefined]} entry */
function progressToast([name, first]) {
  const words = h("p");
  const bar = h("progress", { "aria-label": first?.title });
  const stop = h("button", { onclick: () => send("/stop", { name }).catch(tellRefusal) }, "Stop");
  /** @param {[string, Job | undefined]} entry */
  function update([, job]) {
    setText(words, job?.stage ? `${job.title}: ${job.stage}…` : `${job?.title}…`);
    setAttribute(bar, "value", job?.total ? (job.done ?? 0) / job.total : null);
  }
  return { element: h("div.toast.in-line", {}, words, bar, stop), update };
}

const showRunning = keyedList(part("jobs"), ([name, job]) => `${name} ${job?.id}`, progressToast);

export const drawJobs = () => showRunning(Object.entries(jobs).filter(([name]) => isRunning(name)));
