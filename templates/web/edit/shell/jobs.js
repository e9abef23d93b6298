// Long work on the server. Whichever view is open, each job that is running has its progress and a Stop button.
import { h, part, setAttribute, setText } from "../../shared/dom.js";
import { follow } from "../../shared/follow.js";
import { keyedList } from "../../shared/keyed.js";
import { read, send } from "../../shared/requests.js";
import { inTurn, show, tell } from "./store.js";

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

/** @type {Record<string, Job | undefined>} The latest of each name. They outlast a reload. */
export let jobs = {};
/** @type {Map<string, (job: Job | undefined) => void>} By the job's id. */
const awaited = new Map();
let asking = Promise.resolve();

/** @param {string} name */
export const isRunning = (name) => jobs[name]?.state === "running";

async function readJobs() {
  const started = [...awaited];
  jobs = await read("/jobs");
  for (const [id, finish] of started) {
    const job = Object.values(jobs).find((each) => each?.id === id);
    if (job?.state === "running") continue;
    awaited.delete(id);
    finish(job?.state === "stopped" ? undefined : job);
  }
  show();
}

// One at a time, so that an old answer never lands on a new one.
function refresh() {
  asking = asking.then(readJobs, readJobs);
  return asking;
}

export const followJobs = () => follow(refresh, "jobs");

/** @param {Error} refusal */
const tellRefusal = (refusal) => tell(refusal.message, true);

/**
 * It starts once all that was typed before it has been saved.
 * @param {string} name
 * @param {object} asked
 * @returns {Promise<Job | undefined>} When it is done or has failed. Nothing, if it was refused or stopped.
 */
export async function runJob(name, asked = {}) {
  const started = await inTurn(() => send(`/jobs/${name}`, asked)).catch(tellRefusal);
  if (!started) return undefined;
  return new Promise((resolve) => {
    awaited.set(started.id, resolve);
    refresh().catch(tellRefusal);
  });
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
