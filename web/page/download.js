// The program and its fonts. They are gzipped whatever the host does, and unpacked here.

import { progress } from "./cover.js";

const FONTS = ["regular", "bold", "wide", "serif-italic", "serif-bold"];
/** @type {Map<string, Uint8Array>} */
export const fonts = new Map();

/**
 * @param {string} name
 * @param {(bytes: number) => void} count Hears of each piece as it arrives.
 */
async function fetchPacked(name, count = () => {}) {
  const response = await fetch(new URL(`${name}.bin`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const counter = new TransformStream({
    transform(piece, stream) {
      count(piece.length);
      stream.enqueue(piece);
    },
  });
  return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

/** It is compiled as it arrives. */
export async function fetchProgram() {
  const code = await fetchPacked("game", (bytes) => (progress.value += bytes));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {string} name */
export async function fetchFont(name) {
  return new Uint8Array(await new Response(await fetchPacked(name)).arrayBuffer());
}

export function fetchFonts() {
  return Promise.all(FONTS.map(async (name) => fonts.set(name, await fetchFont(name))));
}
