// A match between the desktop game, which hosts, and a browser.
// scripts/test-web builds both and runs this. The tests go on from one another.

import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { after, afterEach, it } from "node:test";

import { DESKTOP, PATIENCE, Tab, launch } from "./browser.js";
import { Desktop } from "./desktop.js";

const SETTINGS = `version = 1
[plugins]
"headstring:online-player" = { name = "Ann", coach = true }`;
/** Its table is at rest, and stands as the server has it. */
const level = (moves) => `state.online?.connected && state.online.agreed === ${moves} && state.phase !== 'Rolling'`;

const [browser, ann] = [await launch(), new Desktop()];
let link, bo;
after(() => Promise.all([browser.close(), ann.close()]));
afterEach(() =>
  assert.deepEqual(
    [ann, bo].flatMap((end) => end?.errors.splice(0) ?? []),
    [],
  ),
);

/** The match as the server has it, read as any program could. */
async function official() {
  const socket = new WebSocket(`ws://${link.host}/play`);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "join", protocol: 1, match: link.hash.split("=")[1], watch: true }));
  const state = await new Promise((found) => {
    socket.onmessage = ({ data }) => JSON.parse(data).type === "state" && found(JSON.parse(data));
  });
  socket.close();
  return { ...state, position: state.standing.steps[0].position };
}

/** Takes up the coach's shot, and waits for the other end to see that cue. */
async function playShot(player, other) {
  if (!(await player.state()).panels.coach) await player.press("q");
  for (const deadline = Date.now() + PATIENCE; (await player.state()).phase !== "Aiming";) {
    assert.ok(Date.now() < deadline, "the coach should offer a shot");
    await player.press("w");
    await sleep(1000);
  }
  await sleep(500);
  const { aim } = await player.state();
  await other.until(`state.phase === 'Aiming' && Math.abs(state.aim.speed - ${aim.speed}) < 1e-9`);
  await player.press("Space");
}

it("a friend follows the host's link, types a name and plays", async () => {
  // With this seed the coach's shots soon give both players the table.
  const flags = ["--host", "0", "--page", process.env.SITE, "--game", "9-ball", "--seed", "120"];
  await ann.start(process.env.GAME, flags, SETTINGS);
  link = new URL(await ann.printed);
  link.search = "trace";
  bo = await Tab.open(await browser.newContext(DESKTOP), link.href);
  await bo.click(await bo.control("Your name"));
  await bo.page.locator("#field:focus").waitFor();
  await bo.page.keyboard.insertText("Bo");
  await bo.settle();
  await bo.click(await bo.control("Allow it"));
  await bo.click(await bo.control("▶  Play"));
  await bo.until(level(0));
  const { online } = await ann.until("state.online.room.seats[1] && !state.panels.menu");
  const { name, present, coach, rating } = online.room.seats[1];
  assert.deepEqual({ name, present, coach, rating }, { name: "Bo", present: true, coach: true, rating: 1500 });
});

it("after a shot by each, both stand on the server's position, bit for bit", async () => {
  const shooters = new Set();
  await bo.page.keyboard.down("f");
  let server = await official();
  while (shooters.size < 2) {
    const [player, other] = server.turn === 0 ? [ann, bo] : [bo, ann];
    await player.until("state.online.may_move");
    await playShot(player, other);
    shooters.add(server.turn);

    const ends = await Promise.all([ann, bo].map((end) => end.until(level(server.number + 1))));
    server = await official();
    for (const end of ends) assert.deepEqual(end.online.position, server.position);
  }
});
