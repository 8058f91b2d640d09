// The real text field that lies over the HUD's own.

import { element, table } from "./element.js";
import { tell } from "./events.js";

const field = element("field", HTMLInputElement);
/** These move the HUD's focus. */
const LEAVING_KEYS = ["Enter", "Tab", "Escape", "ArrowUp", "ArrowDown"];

/**
 * Called in every frame while a field has the HUD's focus. The text counts only at first.
 * @param {string} text
 * @param {number[]} place Left, top, width and height.
 */
export function editText(text, ...place) {
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(field.style, { left, top, width, height });
  if (!field.hidden) return;
  [field.value, field.hidden] = [text, false];
  field.focus();
}

export function stopEditing() {
  if (document.activeElement === field) table.focus();
  field.hidden = true;
}

field.addEventListener("input", () => tell("typed", field.value));
field.addEventListener("keydown", (event) => {
  if (!LEAVING_KEYS.includes(event.key) || event.isComposing) return;
  event.preventDefault();
  const { key, shiftKey } = event;
  const strokes = ["keydown", "keyup"].map((kind) => new KeyboardEvent(kind, { key, code: key, shiftKey }));
  // After the next frame, which takes what has been typed so far.
  requestAnimationFrame(() => setTimeout(() => strokes.forEach((stroke) => table.dispatchEvent(stroke))));
});
// The key that brought the focus here went down on the table, and must come up there.
field.addEventListener("keyup", (event) => table.dispatchEvent(new KeyboardEvent("keyup", event)));
// The field does its own editing, which bevy_egui would do over again.
for (const kind of ["copy", "cut", "paste"]) field.addEventListener(kind, (event) => event.stopPropagation());
// To the game the field is part of its window, which keeps the focus, and with it the gamepad.
table.addEventListener("blur", (event) => event.relatedTarget === field && event.stopImmediatePropagation());
