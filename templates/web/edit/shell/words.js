// Names, values and numbers in words.
export const UNREAD = "The game will appear here once its errors are mended.";
export const NO_PARTS = "There are no parts yet. Add a set.";

/** @param {string | number} name As in a file, such as min_size. */
export const inWords = (name) =>
  String(name)
    .replaceAll("_", " ")
    .replace(/^./, (first) => first.toUpperCase());

/** @param {unknown} value */
export const inBrief = (value) =>
  typeof value === "object" && value ? JSON.stringify(value).replaceAll('"', "") : String(value ?? "");

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
