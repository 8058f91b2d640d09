// A whole rack by links, between two browser profiles on a static host. The desktop game takes one of the turns.
// scripts/test-web builds both and runs this. The tests go on from one another.

import assert from "node:assert/strict";
import { after, afterEach, it } from "node:test";

import { DESKTOP, PHONE, Tab } from "./browser.js";
import { seedFirstRelease } from "./database.js";
import { Desktop } from "./desktop.js";
import { browser, site } from "./visitor.js";

const SETTINGS = `version = 1
graphics = "low"
reduced_motion = true
set_up = { game = "9-ball", race = 1 }`;
/** The table has shown every move, and is at rest. */
const AT_REST = "typeof state.by_link?.moves === 'number' && state.phase === 'Looking'";
const hasTurn = ({ by_link }) => by_link.turn === by_link.side;

const desktop = new Desktop();
let ann, bo, link;
after(() => desktop.close());
afterEach(() =>
  assert.deepEqual(
    [ann, bo, desktop].flatMap((end) => end?.errors.splice(0) ?? []),
    [],
  ),
);

/** Small screens draw sooner. */
async function openProfile(device, [width, height], url) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ ...device, viewport: { width, height }, permissions });
  await seedFirstRelease(context, site.url, { "browser/settings.toml": SETTINGS });
  return Tab.open(context, url);
}

const traced = (link) => link.replace("#", "?trace#");
const tap = async (tab, name) => tab.touch(await tab.control(name));

/** Plays until the turn passes. Space takes the first answer to any choice. */
async function visit(player, shoot) {
  let state = await player.until(AT_REST);
  while (hasTurn(state)) {
    if (state.by_link.position.choice) await player.press("Space");
    else await shoot();
    state = await player.until(`${AT_REST} && state.by_link.moves > ${state.by_link.moves}`);
  }
  return state;
}

/** The stroke that is on offer. */
async function shootAsAimed(player) {
  await player.press("Space");
  await player.until("state.phase === 'Aiming'");
  await player.press("Space");
}

/** So soft a stroke is a foul, and three in a row lose the rack. */
async function foul(tab) {
  await tab.press("Space");
  await tab.page.keyboard.down("ArrowUp");
  await tab.until("state.aim.speed < 0.1");
  await tab.page.keyboard.up("ArrowUp");
  await tab.press("Space");
}

/** Presses Send, and gives what is then on the clipboard. */
async function send(tab) {
  // The keys have put the touch controls away, and a touch brings them back.
  if (tab === bo) await tab.touch([2, 2]);
  const place = await tab.control("Send");
  await (tab === bo ? tab.touch(place) : tab.click(place));
  await tab.control("Send again");
  const copied = await tab.page.evaluate("navigator.clipboard.readText()");
  assert.deepEqual([copied], (await tab.state()).by_link.links);
  assert.ok(copied.startsWith(`${site.url}#turn=`) && copied.length <= 2000, copied);
  return copied;
}

/** Follows a link in a tab that has the game open, and waits until it stands as the sender does. */
async function follow(tab, link, sender) {
  await tab.page.goto(traced(link));
  await standsAs(tab, sender);
}

async function standsAs(end, { by_link }) {
  const state = await end.until(`${AT_REST} && state.by_link.moves === ${by_link.moves}`);
  assert.deepEqual(state.by_link.position, by_link.position);
}

it("Ann starts one rack of 9-ball, and a reload does not give her break back", async () => {
  ann = await openProfile(DESKTOP, [560, 360], `${site.url}?trace`);
  await ann.press("m");
  for (const name of ["A friend", "Play by link"]) {
    await ann.click(await ann.control(name));
  }
  await ann.until(AT_REST);
  await foul(ann);
  await ann.until("state.by_link.links.length > 0");
  await ann.frames(2);
  await ann.page.reload();
  await ann.ready();
  const { by_link } = await ann.until(AT_REST);
  assert.deepEqual([by_link.moves, by_link.side, by_link.turn], [1, 0, 1]);
  link = await send(ann);
});

it("Bo opens her link on a phone, watches her shot, plays and sends one back", async () => {
  bo = await openProfile(PHONE, [360, 640], traced(link));
  await tap(bo, "Play");
  await standsAs(bo, await ann.state());
  const state = await visit(bo, () => foul(bo));
  await follow(ann, await send(bo), state);
  await visit(ann, () => foul(ann));
  link = await send(ann);
});

it("Bo takes his next turn in the desktop game, whose link leads to the same page", async () => {
  await desktop.start(process.env.GAME, [link], SETTINGS);
  await desktop.until("state.controls.some((it) => it.name.startsWith('Play as'))");
  desktop.press("Return");
  await standsAs(desktop, await ann.state());
  const state = await visit(desktop, () => shootAsAimed(desktop));
  [link] = state.by_link.links;
  assert.ok(link.startsWith(`${site.url}#turn=`));
  await follow(ann, link, state);
});

it("the rack is played out, and both profiles have all of it", async () => {
  let [player, friend] = [ann, bo];
  while ((await player.state()).by_link.turn !== null) {
    const state = await visit(player, () => foul(player));
    await follow(friend, await send(player), state);
    [player, friend] = [friend, player];
  }
  // If the desktop's visit has won the rack, its link is the last, and the phone has yet to see it.
  if ((await bo.state()).by_link.turn !== null) await follow(bo, link, await ann.state());
  const [first, second] = await Promise.all([ann.state(), bo.state()]);
  assert.notEqual(first.winner, null);
  assert.deepEqual([second.winner, second.step], [first.winner, first.by_link.moves]);
  await bo.control("Analyse");
});
