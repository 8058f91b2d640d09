// A rack between the desktop game, which hosts, and a browser, while a phone watches.
// scripts/test-web builds both and runs this. The tests go on from one another.

import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { after, afterEach, it } from "node:test";

import { DESKTOP, PATIENCE, PHONE, Tab, launch } from "./browser.js";
import { Desktop } from "./desktop.js";

const SETTINGS = `version = 1
[plugins]
"headstring:online-player" = { name = "Ann", coach = true }`;
const [NAME_FIELD, ALLOW_COACH, PLAY] = [
  [200, 117],
  [123, 147],
  [49, 178],
];
/** Its table is at rest, and stands as the server has it. */
const level = (moves) => `state.online?.connected && state.online.agreed === ${moves} && state.phase !== 'Rolling'`;

const [browser, ann] = [await launch(), new Desktop()];
let link, bo, watcher;
after(() => Promise.all([browser.close(), ann.close()]));
afterEach(() =>
  assert.deepEqual(
    [ann, bo, watcher].flatMap((end) => end?.errors.splice(0) ?? []),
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

/** Takes up the coach's shot, so that the rack is soon over, and waits for the other end to see that cue. */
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
  // With this seed the coach's shots end the rack in five, and both players have the table.
  const flags = ["--host", "0", "--page", process.env.SITE, "--game", "9-ball", "--seed", "120"];
  await ann.start(process.env.GAME, flags, SETTINGS);
  link = new URL(await ann.printed);
  link.search = "trace";
  bo = await Tab.open(await browser.newContext(DESKTOP), link.href);
  await bo.until("state.panels.menu && state.asleep");
  await bo.click(NAME_FIELD);
  await bo.page.locator("#field:focus").waitFor();
  await bo.page.keyboard.insertText("Bo");
  await bo.settle();
  await bo.click(ALLOW_COACH);
  await bo.click(PLAY);
  await bo.until(level(0));
  const { online } = await ann.until("state.online.room.seats[1] && !state.panels.menu");
  assert.deepEqual(online.room.seats[1], { name: "Bo", present: true, coach: true });
});

it("a further visitor watches", async () => {
  watcher = await Tab.open(await browser.newContext(PHONE), link.href);
  assert.equal((await watcher.until(level(0))).online.seat, null);
  await ann.until("state.online.room.watchers === 1");
});

it("all three end the rack on the server's position, bit for bit, though one reloads", async () => {
  const shooters = new Set();
  const hurry = () => Promise.all([bo, watcher].map((tab) => tab.page.keyboard.down("f")));
  await hurry();
  let server = await official();
  while (server.position.winner === null) {
    const [player, other] = server.turn === 0 ? [ann, bo] : [bo, ann];
    await player.until("state.online.may_move");
    await playShot(player, other);
    shooters.add(server.turn);

    const ends = await Promise.all([ann, bo, watcher].map((end) => end.until(level(server.number + 1))));
    server = await official();
    for (const end of ends) assert.deepEqual(end.online.position, server.position);
    if (server.number === 2) {
      await bo.page.reload();
      await bo.ready();
      assert.equal((await bo.until(level(2))).online.seat, 1);
      await hurry();
    }
  }
  assert.equal(shooters.size, 2);
  assert.ok(server.number > 2);
});
