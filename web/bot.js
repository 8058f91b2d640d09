// Plays 9-ball. Give it a server's address to start a match, or a match's link to join it.
const link = new URL(process.argv[2] ?? "http://127.0.0.1:7980/");
const code = link.hash.replace("#join=", "");
const socket = new WebSocket(new URL("play", link).href.replace("http", "ws"));
/** @type {number | null} */
let seat = null;

/** @param {object} message */
const send = (message) => socket.send(JSON.stringify(message));

/**
 * Straight at the lowest ball, and hope.
 * @param {{ id: string, pos: [number, number] }[]} balls
 */
function shot(balls) {
  const rank = (/** @type {string} */ id) => (id === "cue" ? 0 : Number(id));
  const [cue, lowest] = balls.toSorted((a, b) => rank(a.id) - rank(b.id));
  const aim = Math.atan2(lowest.pos[1] - cue.pos[1], lowest.pos[0] - cue.pos[0]);
  return { aim_deg: (aim * 180) / Math.PI + Math.random() - 0.5, cue_speed: 2 + 4 * Math.random() };
}

socket.onopen = () => {
  const guest = { protocol: 1, name: "Computer", bot: true };
  send(code ? { type: "join", match: code, ...guest } : { type: "create", game: "9-ball", ...guest });
};
socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.type === "seated") {
    seat = message.seat;
    console.log(new URL(`#join=${message.match}`, link).href);
  } else if (message.type === "refused") {
    throw new Error(message.reason);
  } else if (message.type === "state" && message.winner !== null) {
    console.log(`Seat ${message.winner} has won.`);
    socket.close();
  } else if (message.type === "state" && seat !== null && message.turn === seat) {
    const move = message.choices.length > 0 ? { choose: 0 } : { shot: shot(message.scene.balls) };
    send({ type: "move", number: message.number, ...move });
  }
};
socket.onerror = () => console.error(`There is no server at ${link.origin}.`);
