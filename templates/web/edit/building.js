// The Build button, and the way to the kit.
import { h } from "../shared/dom.js";
import { send } from "../shared/requests.js";
import { dialog } from "./dialogs.js";
import { message } from "./messages.js";
import { inTurn, show, tell } from "./store.js";

const FRONT_PAGE = "/kit/index.html";
const link = (tag, href, words) => h(tag, { href, target: "_blank" }, words);

export async function build() {
  show({ isBuilding: true });
  const built = await inTurn(() => send("/build")).catch((refusal) => tell(refusal.message, true));
  show({ isBuilding: false });
  if (!built) return;
  const isMade = built.files.length > 0;
  dialog(isMade ? "Your kit is ready" : "The kit wasn't built", () => [
    isMade ? h("p", {}, "It is in the folder ", h("code", {}, built.folder), ". Its front page says how to print and cut it.") : h("p", {}, "Mend these errors, and build again."),
    isMade && h("p.buttons", {}, link("a.button.primary", FRONT_PAGE, "Open the kit"),
      built.files.filter((file) => file.endsWith(".pdf")).map((file) => link("a.button", file, file.split("/").at(-1)))),
    built.messages.slice(0, 30).map((each) => message(each)),
  ]);
}
