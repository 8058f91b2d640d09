// Files and text that the player brings in: by the browser's dialog, by dropping, or by pasting.

import { tell } from "./events.js";
import { borrow } from "./files.js";

/** In bytes. It is read into memory whole, and a long match is a few megabytes. */
const LARGEST = 64 << 20;
/** @type {string | undefined} What the keys have just pasted. Reading that needs no permission. */
let pasted;

/**
 * @param {"open" | "addMod"} purpose
 * @param {Iterable<File>} chosen
 */
async function bringIn(purpose, chosen) {
  for (const file of chosen) {
    if (file.size > LARGEST) {
      tell("problem", `${file.name}: larger than the limit of ${LARGEST >> 20} MiB`);
      continue;
    }
    await borrow(file).then(
      (path) => tell(purpose, path),
      () => tell("problem", `${file.name}: could not be read`),
    );
  }
}

/** @param {boolean} isMod */
export function chooseFile(isMod) {
  const dialog = Object.assign(document.createElement("input"), { type: "file", multiple: isMod });
  dialog.onchange = () => bringIn(isMod ? "addMod" : "open", dialog.files ?? []);
  dialog.click();
}

export async function paste() {
  try {
    const text = pasted ?? (await navigator.clipboard.readText());
    if (text.trim()) tell("openText", text);
    else tell("news", "There is no text on the clipboard.");
  } catch {
    tell("problem", "The browser keeps its clipboard from this button. Close the menu and press Ctrl+V.");
  }
}

addEventListener("paste", (event) => {
  pasted = event.clipboardData?.getData("text");
  // The game sees the keys within a frame or two.
  setTimeout(() => (pasted = undefined), 2000);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  bringIn("open", [...(event.dataTransfer?.files ?? [])]);
});
