// The Build button, and the way to the kit.
import { dialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { runJob } from "./jobs.js";
import { messageBox } from "./messages.js";

const MOST_MESSAGES = 30;

/** @param {{folder: string, files: string[]}} kit */
function linksTo({ folder, files }) {
  const front = h("a.button.primary", { href: "/kit/index.html", target: "_blank" }, "Open the kit");
  const sheets = files
    .filter((href) => href.endsWith(".pdf"))
    .map((href) => h("a.button", { href, target: "_blank" }, href.split("/").at(-1)));
  return [
    h("p", {}, "It is in the folder ", h("code", {}, folder), ". Its front page says how to print and cut it."),
    h("p.buttons", {}, front, sheets),
  ];
}

export async function build() {
  const job = await runJob("build");
  if (!job) return;
  dialog(job.result ? "Your kit is ready" : "The kit wasn't built", () => [
    job.result ? linksTo(job.result) : h("p", {}, "Mend these errors, and build again."),
    job.messages?.slice(0, MOST_MESSAGES).map((each) => messageBox(each)),
  ]);
}
