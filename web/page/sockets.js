// WebSockets that mend themselves. `crates/game/src/platform/desktop/socket.rs` is the same for a desktop.
// A hidden tab draws no frames, so here a line also goes back into its match without waiting for the game.

import { wakeGame } from "./events.js";
import { overhear } from "./title.js";

/** In milliseconds: for connecting and for the answer to a ping, and for that answer after a sleep. */
const [PATIENCE, WAKING_PATIENCE] = [10_000, 3000];
/** In milliseconds. The wait before trying again doubles from the one to the other. */
const [SHORTEST_WAIT, LONGEST_WAIT] = [250, 4000];
/** A page can neither send nor see the WebSocket's own pings. */
const [PING, PONG] = ['{"type":"ping"}', '{"type":"pong"}'];
/** A line is the game's if it asks to enter a match. A mod's line may carry anything. */
const ENTRY = /^{"type":"(create|join|seek)","protocol":/;
const NEWS_OF_SEAT = /^{"type":"(seated|state|refused)"/;

class Line {
  /** @type {["opened" | "text" | "closed", string][]} */
  events = [];
  /** @type {WebSocket | undefined} */
  socket;
  /** For whatever comes next: a ping, giving up, or another try. */
  timer = 0;
  wait = SHORTEST_WAIT;
  started = 0;
  /** @type {{ type: string, since: number | null } | undefined} How the game last asked to enter a match. */
  guest;
  /** @type {{ match: string, token: string | null, watch: boolean } | undefined} The place that it was given. */
  place;
  /** Whether this connection has asked for that place, or sought one, by itself. */
  hasRejoined = false;
  /** Whether a newer connection has the seat. This one then stays closed. */
  isReplaced = false;

  /** @param {string} url */
  constructor(url) {
    this.url = url;
    this.connect();
  }

  connect() {
    this.started = performance.now();
    this.hasRejoined = false;
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      return this.lose("a page that came by https can reach only a server that has https too");
    }
    this.socket.onopen = () => {
      this.rejoin();
      this.hear("opened", "");
    };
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
    this.followSeat(text);
  }

  /** @param {string} text */
  send(text) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    if (ENTRY.test(text)) {
      // The answer that the game wants is in its events already, or on its way.
      if (this.hasRejoined) return;
      this.guest = JSON.parse(text);
    }
    this.socket.send(text);
  }

  /** @param {string} text */
  followSeat(text) {
    if (!this.guest || !NEWS_OF_SEAT.test(text)) return;
    const message = JSON.parse(text);
    if (message.type === "seated") {
      this.place = { match: message.match, token: message.token, watch: message.seat === null };
    } else if (message.type === "state") {
      this.guest.since = message.number;
    } else if (message.replaced) {
      this.isReplaced = true;
      this.hangUp();
    }
  }

  rejoin() {
    if (!this.place && this.guest?.type !== "seek") return;
    const again = this.place ? { ...this.guest, ...this.place, type: "join" } : this.guest;
    this.socket?.send(JSON.stringify(again));
    this.hasRejoined = true;
  }

  /** @param {number} patience */
  probe(patience) {
    if (this.isReplaced) return;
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
  lines.get(ticket)?.send(text);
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
