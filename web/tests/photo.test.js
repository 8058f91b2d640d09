// A photograph on a phone: picked, read in a worker that is fetched for it, and put to the coach.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";

import { PHONE } from "./browser.js";
import { visitor } from "./visitor.js";

const SAMPLE = fileURLToPath(new URL("../../crates/photo/tests/samples/table.jpg", import.meta.url));

describe("a photo of a table", () => {
  const requests = [];
  const visit = visitor(PHONE, "?trace", (context) => context.on("request", (request) => requests.push(request)));
  const hasFetchedReader = () => requests.some((request) => request.url().endsWith("photo-reader.bin"));

  async function pick(tab, button, file) {
    const place = await tab.control(button);
    const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.touch(place)]);
    await picker.setFiles(file);
    return picker.element();
  }

  it("becomes the coach's answer, and is neither sent nor stored", async () => {
    const { tab } = visit;
    for (const button of ["Menu", "Photo"]) await tab.touch(await tab.control(button));
    assert.ok(!hasFetchedReader());

    const notes = { name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("Not a picture") };
    const camera = await pick(tab, "Take a picture", notes);
    assert.equal(await camera.getAttribute("capture"), "environment");
    await tab.hears("notes.jpg is not a JPEG, PNG or WebP picture.");
    assert.ok(hasFetchedReader());

    await pick(tab, "Choose a picture", SAMPLE);
    await tab.touch(await tab.control("Stripes"));
    const state = await tab.until("state.controls.some(({ name }) => name.includes('%'))");
    assert.deepEqual(Object.keys(state.balls), ["1", "2", "4", "5", "6", "8", "9", "14", "cue"]);
    assert.ok(await tab.page.isHidden("#library"));
    assert.ok(requests.every((request) => request.method() === "GET"));
    assert.ok(!Object.keys(await tab.files()).some((path) => path.endsWith(".jpg")));
  });
});
