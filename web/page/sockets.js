// WebSockets that mend themselves. `crates/game/src/platform/desktop/socket.rs` is the same for a desktop.

import { wakeGame } from "./events.js";
import { overhear } from "./title.js";

/** In milliseconds: for connecting and for the answer to a ping, and for that answer after a sleep. */
const [PATIENCE, WAKING_PATIENCE] = [10_000, 3000];
/** In milliseconds. The wait before trying again doubles from the one to the other. */
const [SHORTEST_WAIT, LONGEST_WAIT] = [250, 4000];
/** A page can neither send nor see the WebSocket's own pings. */
const [PING, PONG] = ['{"type":"ping"}', '{"type":"pong"}'];

class Line {
  /** @type {["opened" | "text" | "closed", string][]} */
  events = [];
  /** @type {WebSocket | undefined} */
  socket;
  /** For whatever comes next: a ping, giving up, or another try. */
  timer = 0;
  wait = SHORTEST_WAIT;
  started = 0;

  /** @param {string} url */
  constructor(url) {
    this.url = url;
    this.connect();
  }

  connect() {
    this.started = performance.now();
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      return this.lose("a page that came by https can reach only a server that has https too");
    }
    this.socket.onopen = () => this.hear("opened", "");
    this.socket.onmessage = ({ data }) => this.hear("text", String(data));
    this.socket.onclose = () => this.lose("the connection failed");
    this.expectAnswer(PATIENCE);
  }

  /**
   * @param {"opened" | "text"} kind
   * @param {string} text
   */
  hear(kind, text) {
    this.after(PATIENCE, () => this.probe(PATIENCE));
    if (text === PONG) return;
    this.events.push([kind, text]);
    wakeGame();
    overhear(text);
  }

  /** @param {number} patience */
  probe(patience) {
    if (!this.socket) return this.connect();
    if (this.socket.readyState !== WebSocket.OPEN) return;
    this.socket.send(PING);
    this.expectAnswer(patience);
  }

  /** @param {number} patience */
  expectAnswer(patience) {
    this.after(patience, () => this.lose("the server does not answer"));
  }

  /** @param {string} reason */
  lose(reason) {
    this.hangUp();
    this.events.push(["closed", reason]);
    wakeGame();
    const hasLasted = performance.now() - this.started > LONGEST_WAIT;
    this.wait = hasLasted ? SHORTEST_WAIT : Math.min(2 * this.wait, LONGEST_WAIT);
    // At random, so that a restarted server is not met by everyone at once.
    this.after(this.wait * (0.5 + Math.random() / 2), () => this.connect());
  }

  hangUp() {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} then
   */
  after(milliseconds, then) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, milliseconds);
  }
}

/** @type {Map<number, Line>} */
const lines = new Map();
let lastTicket = 0;

// A phone that has slept may hold a dead connection, and not know.
const probeAll = () => document.hidden || lines.forEach((line) => line.probe(WAKING_PATIENCE));
addEventListener("online", probeAll);
document.addEventListener("visibilitychange", probeAll);

/** @param {string} url */
export function openSocket(url) {
  const ticket = ++lastTicket;
  lines.set(ticket, new Line(url));
  return ticket;
}

/**
 * @param {number} ticket
 * @param {string} text
 */
export function sendOnSocket(ticket, text) {
  const socket = lines.get(ticket)?.socket;
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/** @param {number} ticket */
export function nextFromSocket(ticket) {
  return lines.get(ticket)?.events.shift();
}

/** @param {number} ticket */
export function closeSocket(ticket) {
  lines.get(ticket)?.hangUp();
  lines.delete(ticket);
}
