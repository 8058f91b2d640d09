// The player's files, as the game sees them. It reads and writes them in memory, and never waits.

import { handOver } from "./handover.js";
import { files, save } from "./saving.js";
import { sharePicture } from "./sharing.js";

const DOWNLOADS = "Downloads/";

export const paths = () => [...files.keys()];
export const readFile = (/** @type {string} */ path) => files.get(path)?.content;
export const modified = (/** @type {string} */ path) => files.get(path)?.modified;

/**
 * @param {string} path
 * @param {Uint8Array} view It lies in the game's own memory.
 */
export function writeFile(path, view) {
  const file = { path, content: view.slice(), modified: Date.now() };
  if (path.startsWith(DOWNLOADS)) return path.endsWith(".png") ? sharePicture(file) : handOver(file);
  files.set(path, file);
  save(path);
}

/**
 * @param {string} from
 * @param {string} to
 */
export function renameFile(from, to) {
  const file = files.get(from);
  if (!file?.content) return false;
  files.delete(from);
  files.set(to, { ...file, path: to });
  save(from, to);
  return true;
}

/** @param {string} path */
export function removeFile(path) {
  const isThere = files.delete(path);
  if (isThere) save(path);
  return isThere;
}

/**
 * Lets the game read one of the device's files, which is not kept.
 * @param {File} file
 */
export async function borrow(file) {
  const content = new Uint8Array(await file.arrayBuffer());
  files.set(file.name, { path: file.name, content, modified: file.lastModified });
  return file.name;
}

/**
 * The content of a borrowed file, which is then let go of.
 * @param {string} path
 */
export function takeBorrowed(path) {
  const content = files.get(path)?.content;
  files.delete(path);
  return content ?? new Uint8Array();
}

/** @param {string} path */
export function download(path) {
  const file = files.get(path);
  if (file) handOver(file);
}
