// The part of wasm-bindgen's `game.js` that the page uses.

/** Runs the program's `main`. */
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
