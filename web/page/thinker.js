// A Web Worker. It is sent the compiled game, starts it with no window, and then answers briefs.

import start from "./game.js";

/** @type {(brief: string) => string} */
let answer;
/** @type {Promise<unknown>} */
let started;

Object.assign(self, {
  headstringHost: {
    isWorker: () => true,
    serve: (/** @type {typeof answer} */ given) => (answer = given),
  },
});

self.onmessage = async ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    started = start({ module_or_path: data });
    return;
  }
  try {
    await started;
    self.postMessage(answer(data));
  } catch (error) {
    console.error(error);
    self.postMessage("");
  }
};
