// Which tab is playing which autosave. The browser frees a tab's Web Locks however the tab ends.

/** @type {Map<string, () => void>} This tab's locks, each with the way to free it. */
const own = new Map();
/** @type {Set<string | undefined>} The game cannot wait for an answer, so this is looked up beforehand. */
let others = new Set();
const tabs = new BroadcastChannel("headstring locks");
/** A page that is served by plain http has none. New names still keep the tabs apart there. */
const locks = /** @type {LockManager | undefined} */ (navigator.locks);
const SELF = `headstring tab ${Math.random()}`;

tabs.onmessage = findLocks;
addEventListener("focus", findLocks);

export async function findLocks() {
  const held = (await locks?.query().catch(() => undefined))?.held ?? [];
  const ownId = held.find((lock) => lock.name === SELF)?.clientId;
  others = new Set(held.filter((lock) => lock.clientId !== ownId).map((lock) => lock.name));
}

/** @param {string} name */
export function isLocked(name) {
  return own.has(name) || others.has(name);
}

/** @param {string} name */
export function lock(name) {
  if (isLocked(name)) return false;
  hold(name, new Promise((free) => own.set(name, () => free(undefined))));
  return true;
}

/** @param {string} name */
export function unlock(name) {
  own.get(name)?.();
  own.delete(name);
}

/** The locks that this tab has, oldest first. */
export const ownLocks = () => [...own.keys()];

/**
 * @param {string} name
 * @param {Promise<unknown>} until
 */
function hold(name, until) {
  const changed = () => tabs.postMessage(null);
  const whileHeld = () => (changed(), until);
  locks?.request(name, whileHeld).then(changed, () => {});
}

// This one only shows which of the locks are this tab's.
hold(SELF, new Promise(() => {}));
