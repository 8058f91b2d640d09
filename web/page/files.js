// The player's files. The game reads them from memory; each change also goes to the database and to
// the other tabs.

import { keep, readAll } from "./database.js";
import { tell } from "./events.js";

/** @import { Change, StoredFile } from "./database.js" */

const AUTOSAVES = "browser/autosaves/";
const PROFILES = "browser/profiles/";
const DOWNLOADS = "Downloads/";

/** @type {Map<string, StoredFile>} */
const files = new Map();
const tabs = new BroadcastChannel("headstring files");
let isFailing = false;

export async function openFiles() {
  /** @type {Change[]} */
  const meanwhile = [];
  tabs.onmessage = (message) => meanwhile.push(message.data);
  const stored = await readAll().catch(reportFailure);
  [...(stored ?? []).map((written) => ({ written })), ...meanwhile].forEach(apply);
  tabs.onmessage = (message) => apply(message.data);
}

/** @param {Change} change */
function apply({ written, removed }) {
  if (removed) files.delete(removed);
  if (written) files.set(written.path, written);
}

/** @param {Change} change */
function make(change) {
  apply(change);
  tabs.postMessage(change);
  // The player hears of each save that they asked for, but not of every shot's.
  const isAutosave = [AUTOSAVES, PROFILES].some((folder) => change.written?.path.startsWith(folder));
  keep(change).then(
    () => (isFailing &&= !isAutosave),
    (error) => (isFailing && isAutosave) || reportFailure(error),
  );
}

/** @param {unknown} error */
function reportFailure(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "The browser's storage is full" : "The browser refuses to store anything";
  isFailing = true;
  tell(
    "problem",
    `${cause}. Play goes on, but is lost when this page closes. To keep a match, use Menu, Files, Save as.`,
  );
}

export const paths = () => [...files.keys()];
export const readFile = (/** @type {string} */ path) => files.get(path)?.content;
export const modified = (/** @type {string} */ path) => files.get(path)?.modified;

/**
 * @param {string} path
 * @param {Uint8Array} view It lies in the game's own memory.
 */
export function writeFile(path, view) {
  const content = view.slice();
  if (path.startsWith(DOWNLOADS)) return handOver(path, content);
  make({ written: { path, content, modified: Date.now() } });
}

/**
 * @param {string} from
 * @param {string} to
 */
export function renameFile(from, to) {
  const file = files.get(from);
  if (file) make({ removed: from, written: { ...file, path: to } });
  return file !== undefined;
}

/** @param {string} path */
export function removeFile(path) {
  const isThere = files.has(path);
  if (isThere) make({ removed: path });
  return isThere;
}

/**
 * Lets the game read one of the device's files, which is not kept.
 * @param {File} file
 */
export async function borrow(file) {
  const content = new Uint8Array(await file.arrayBuffer());
  apply({ written: { path: file.name, content, modified: file.lastModified } });
  return file.name;
}

/** @param {string} path */
export function download(path) {
  const content = readFile(path);
  if (content) handOver(path, content);
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} content
 */
function handOver(path, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
