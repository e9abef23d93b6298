// The files in what was dropped or chosen, each with its path.

/** @typedef {{folder: string, files: [string, File][]}} Gathered `folder` is the one that held them all, if any. */

const MOST_FILES = 5001; // One more than the server takes, so that it says why it stops.

/**
 * @param {[string, File][]} files
 * @returns {Gathered}
 */
function gathered(files) {
  const folder = files[0]?.[0].split("/")[0] ?? "";
  if (!files.every(([path]) => path.startsWith(`${folder}/`))) return { folder: "", files };
  return { folder, files: files.map(([path, file]) => [path.slice(folder.length + 1), file]) };
}

/** @param {File[]} files */
export const filesChosen = (files) => gathered(files.map((file) => [file.webkitRelativePath || file.name, file]));

/**
 * @param {FileSystemEntry} entry
 * @param {[string, File][]} found
 */
async function collect(entry, found) {
  if (entry.name.startsWith(".") || found.length >= MOST_FILES) return;
  if (entry.isFile) {
    const own = /** @type {FileSystemFileEntry} */ (entry);
    found.push([entry.fullPath.slice(1), await new Promise((resolve, reject) => own.file(resolve, reject))]);
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} A browser gives about a hundred at a time. */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return;
    for (const each of some) await collect(each, found);
  }
}

/** @param {DataTransfer} transfer */
export async function filesDropped(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return filesChosen([...transfer.files]);
  /** @type {[string, File][]} */
  const found = [];
  for (const entry of entries) await collect(entry, found);
  return gathered(found);
}
