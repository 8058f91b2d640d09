// A Web Worker. It runs `web/packer/photo-reader` on one picture, and has no other business.

/**
 * @typedef {object} Reader
 * @property {WebAssembly.Memory} memory
 * @property {(buffer: number, length: number) => void} resize
 * @property {(buffer: number) => number} start
 * @property {(buffer: number) => number} length
 * @property {() => void} answer
 */

const JSON_BUFFER = 0;
const BYTE_BUFFER = 1;

/** @param {MessageEvent<{ program: WebAssembly.Module, json: string, bytes: Uint8Array }>} request */
self.onmessage = ({ data: { program, json, bytes } }) => {
  const reader = /** @type {Reader} */ (new WebAssembly.Instance(program).exports);
  // A call may grow the memory, which replaces its buffer.
  const view = (/** @type {number} */ buffer) =>
    new Uint8Array(reader.memory.buffer, reader.start(buffer), reader.length(buffer));
  for (const [buffer, content] of [new TextEncoder().encode(json), bytes].entries()) {
    reader.resize(buffer, content.length);
    view(buffer).set(content);
  }
  reader.answer();
  const pixels = view(BYTE_BUFFER).slice();
  self.postMessage({ json: new TextDecoder().decode(view(JSON_BUFFER)), pixels }, [pixels.buffer]);
};
