// The Web Workers that think for the computer and the coach, one question to a worker.

/** @type {WebAssembly.Module} */
let program;
/** @type {Worker[]} */
const idle = [];
/** @type {Map<number, { worker: Worker, answer?: string }>} */
const questions = new Map();
let lastTicket = 0;

/** @param {WebAssembly.Module} compiled Workers share its code, and have only their own memory. */
export function startThinkers(compiled) {
  program = compiled;
}

function hire() {
  const worker = new Worker(new URL("thinker.js", import.meta.url), { type: "module" });
  worker.postMessage(program);
  return worker;
}

/** @param {string} brief */
export function ask(brief) {
  const worker = idle.pop() ?? hire();
  /** @type {{ worker: Worker, answer?: string }} */
  const question = { worker };
  worker.onmessage = (message) => (question.answer = message.data);
  worker.onerror = () => (question.answer = "");
  worker.postMessage(brief);
  questions.set(++lastTicket, question);
  return lastTicket;
}

/**
 * Nothing while the worker thinks, and an empty answer if it has crashed.
 * @param {number} ticket
 */
export function answer(ticket) {
  return questions.get(ticket)?.answer;
}

/**
 * A worker that is still thinking cannot be told to stop, and one that has crashed is of no more use.
 * @param {number} ticket
 */
export function forgetQuestion(ticket) {
  const question = questions.get(ticket);
  if (question?.answer) idle.push(question.worker);
  else question?.worker.terminate();
  questions.delete(ticket);
}
