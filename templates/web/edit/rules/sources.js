// What this view knows besides the game, and which of its parts is open.
import { place, read } from "../../shared/requests.js";

/**
 * @typedef {object} Sources
 * @property {Record<string, string>} files Each YAML file's text, by its name.
 * @property {string | null} playFile
 * @property {string} whyNoBeginning
 * @property {{text: string, isOwn: boolean} | null} rulebook
 * @property {import("./editor/offers.js").Language} [language]
 */

/** @type {Sources} */
export const sources = { files: {}, playFile: null, whyNoBeginning: "", rulebook: null };

export async function loadSources() {
  const [now, language] = await Promise.all([read("/rules/sources"), sources.language ?? read("/rules/language")]);
  // A mistake may hide which file has the rules, and their editor must stay while it is mended.
  const last =
    sources.playFile !== null && sources.playFile in now.files && now.whyNoBeginning ? sources.playFile : null;
  Object.assign(sources, now, { language, playFile: now.playFile ?? last });
}

export const KEPT_PART = `rules ${place}`;

/** @type {{part: string, file: string, sought?: import("./editor/editor.js").Fault}} `sought` is yet to be shown. */
export const opened = { part: sessionStorage[KEPT_PART] ?? "", file: "" };

/** @param {string} file */
export function takeSought(file) {
  const { sought } = opened;
  if (sought?.file !== file) return undefined;
  opened.sought = undefined;
  return sought;
}
