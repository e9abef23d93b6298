// The Build button makes the whole kit, and the Print view shows it.
import { isRunning, runJob } from "./jobs.js";
import { goTo } from "./views.js";

export function build() {
  goTo("print", { sheets: "build" });
  if (!isRunning("build")) runJob("build");
}
