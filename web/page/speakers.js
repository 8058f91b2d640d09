// A browser lets sound start only from a touch, a click or a key. It is stopped again while the game sleeps.

/** In milliseconds: long enough for the last click to die away. */
const RINGING = 1500;
/** @type {AudioContext[]} */
const contexts = [];
let isSilent = false;
/** @type {number | undefined} */
let resting;

/** The engine keeps its audio context to itself, so it is caught as it is made. Call this before `game.js` loads. */
export function watchSpeakers() {
  self.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  for (const gesture of ["pointerup", "touchend", "mousedown", "keydown"]) {
    addEventListener(gesture, resume, { capture: true });
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? suspend() : resume()));
}

/** @param {boolean} silent */
export function setSilent(silent) {
  if (silent === isSilent) return;
  isSilent = silent;
  if (navigator.userActivation?.hasBeenActive !== false) resume();
}

function resume() {
  clearTimeout(resting);
  contexts.forEach((context) => context.resume().catch(() => {}));
  if (isSilent) resting = setTimeout(suspend, RINGING);
}

function suspend() {
  contexts.forEach((context) => context.suspend().catch(() => {}));
}
