// Pictures of real tables: picking one, and having a worker read it. The reader is fetched at its first use.

import { fetchGzipped } from "./download.js";
import { element, table } from "./element.js";
import { takeBorrowed } from "./files.js";
import { bringIn } from "./imports.js";

const camera = element("camera", HTMLInputElement);
const library = element("library", HTMLInputElement);
/** @type {Promise<WebAssembly.Module> | undefined} */
let reader;
/** @type {Map<number, { worker: Worker, json?: string, pixels?: Uint8Array }>} */
const jobs = new Map();
let lastTicket = 0;

for (const picker of [camera, library]) {
  // The reader arrives while the player picks.
  picker.addEventListener("click", () => fetchReader().catch(() => {}));
  picker.addEventListener("cancel", () => table.focus());
  picker.addEventListener("change", () => {
    bringIn("openPicture", [...(picker.files ?? [])]);
    // Choosing the same file again would otherwise be no change.
    picker.value = "";
    table.focus();
  });
}

export const choosePicture = () => library.click();

/**
 * iOS opens a picker only from within a touch, so an unseen one lies over the game's button and takes it.
 * @param {boolean} isCamera
 * @param {number[]} place Left, top, width and height. With no button they are zero.
 */
export function placePicker(isCamera, ...place) {
  const picker = isCamera ? camera : library;
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(picker.style, { left, top, width, height });
  picker.hidden = !place.some(Boolean);
}

/** A fetch that has failed is tried again at the next use. */
function fetchReader() {
  reader ??= fetchGzipped("photo-reader").then((program) => WebAssembly.compile(program));
  reader.catch(() => (reader = undefined));
  return reader;
}

/**
 * @param {string} json
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function start(json, bytes) {
  const worker = new Worker(new URL("photo-reader.js", import.meta.url), { type: "module" });
  const job = { worker };
  const fail = () => Object.assign(job, { json: "" });
  worker.onmessage = ({ data }) => Object.assign(job, data);
  worker.onerror = fail;
  fetchReader().then((program) => worker.postMessage({ program, json, bytes }, [bytes.buffer]), fail);
  jobs.set(++lastTicket, job);
  return lastTicket;
}

/** @param {string} path That of a borrowed file. */
export const openPhoto = (path) => start("null", takeBorrowed(path));

/**
 * @param {string} request
 * @param {Uint8Array} pixels They lie in the game's own memory.
 */
export const readPhoto = (request, pixels) => start(request, pixels.slice());

/**
 * Nothing while the worker reads, and an empty answer if it could not.
 * @param {number} ticket
 */
export const photoAnswer = (ticket) => jobs.get(ticket)?.json;
export const photoPixels = (/** @type {number} */ ticket) => jobs.get(ticket)?.pixels;

/** @param {number} ticket */
export function forgetPhoto(ticket) {
  jobs.get(ticket)?.worker.terminate();
  jobs.delete(ticket);
}
