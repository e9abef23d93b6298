// Files that are dropped or chosen: spreadsheets give rows, and pictures go to the rows that have their names.
import { dialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { dropZone } from "../../shared/drops.js";
import { PICTURES } from "../design/art.js";
import { edit, tell } from "../shell/store.js";
import { openSet } from "./sheet.js";

const MOST_BYTES = 63 * 1024 * 1024;
const TABLES = [".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods"];

/** @type {(file: File, endings: string[]) => boolean} */
const endsIn = (file, endings) => endings.some((ending) => file.name.toLowerCase().endsWith(ending));

/**
 * @param {File[]} files
 * @param {string} [key] The row that they fell on, which takes a picture that comes alone.
 * @param {string} [field]
 */
export function takeFiles(files, key, field = "") {
  const set = openSet().name;
  const huge = files.find((file) => file.size > MOST_BYTES);
  if (huge) return tell(`${huge.name} is too large. A file may be up to 63 MiB.`, true);
  const pictures = files.filter((file) => endsIn(file, PICTURES));
  const tables = files.filter((file) => endsIn(file, TABLES));
  if (!pictures.length && !tables.length) {
    return tell(
      `${files[0].name} is neither a picture (PNG, JPEG, WebP, SVG) nor a spreadsheet (XLSX, ODS, CSV).`,
      true,
    );
  }
  for (const file of tables) edit("import_rows", { set, name: file.name }, { file });
  if (key && pictures.length === 1) {
    const [file] = pictures;
    edit("drop_picture", { set, item: key, side: "front", element: [], field, name: file.name }, { file });
  } else {
    for (const batch of batches(pictures)) edit("match_pictures", { set }, { file: packed(batch) });
  }
}

/** @param {File[]} files */
function batches(files) {
  /** @type {File[][]} */
  const all = [];
  let room = -1;
  for (const file of files) {
    if (file.size > room) {
      all.push([]);
      room = MOST_BYTES;
    }
    all[all.length - 1].push(file);
    room -= file.size;
  }
  return all;
}

/** @param {File[]} files */
function packed(files) {
  const heading = JSON.stringify(files.map((file) => [file.name, file.size]));
  return new File([heading, "\n", ...files], "pictures");
}

export async function chooseFiles() {
  const accept = [...TABLES, ...PICTURES].join();
  /** @type {File[] | undefined} */
  const files = await dialog("Import", (answer) => [
    dropZone("Drop a spreadsheet or some pictures here, or choose them", answer, { accept, multiple: true }),
    h("p.message", {}, "A spreadsheet needs a row of headings, such as Name and Text, and then a row for each card."),
    h("p.message", {}, "Each picture goes to the card that has its name, so gold-coin.png goes to Gold Coin."),
  ]);
  if (files) takeFiles(files);
}
