// Carries the solver's questions to a second copy of the game in a worker, one at a time, and its answers back.

/** Most cancelled questions are over by then, and ending the worker would cost more than waiting. */
const GRACE_MS = 50;

/** @typedef {{ ticket: number, text: string }} Question */

/**
 * @param {WebAssembly.Module} game
 * @param {() => void} wake
 */
export function hireThinker(game, wake) {
  /** @type {Question[]} */
  let waiting = [];
  /** @type {Question | undefined} */
  let current;
  /** @type {string[][]} */
  const answers = [];
  let thinkHere = (/** @type {string} */ _question) => {};
  /** @type {Worker | undefined} */
  let worker;

  function giveAnswer(/** @type {number} */ ticket, /** @type {string} */ answer) {
    answers.push([String(ticket), answer]);
    wake();
  }

  function dismiss() {
    worker?.terminate();
    worker = undefined;
  }

  function hire() {
    const hired = new Worker(new URL("thinker.js", import.meta.url), { type: "module" });
    hired.onmessage = ({ data }) => {
      if (hired !== worker || !current) return;
      if (data === "failed") {
        dismiss();
        giveAnswer(current.ticket, '"Failed"');
      }
      if (Array.isArray(data)) giveAnswer(data[0], data[1]);
      else askNext();
    };
    hired.onerror = () => {
      if (hired !== worker) return;
      dismiss();
      send(false);
    };
    hired.postMessage(game);
    return hired;
  }

  /** Where no worker is to be had, as in some frames, the page thinks between frames. The next question tries again. */
  function send(mayHire = true) {
    const question = current;
    if (!question) return;
    try {
      if (mayHire) worker ??= hire();
    } catch {}
    if (worker) return worker.postMessage(question.text);
    setTimeout(() => {
      thinkHere(question.text);
      askNext();
    });
  }

  function askNext() {
    current = waiting.shift();
    send();
  }

  return {
    /** True would mean that this copy of the game is only there to think. */
    answerWith(/** @type {typeof thinkHere} */ think) {
      thinkHere = think;
      return false;
    },
    giveAnswer,
    askThinker(/** @type {number} */ ticket, /** @type {string} */ text) {
      waiting.push({ ticket, text });
      if (!current) askNext();
    },
    cancelQuestion(/** @type {number} */ ticket) {
      waiting = waiting.filter((question) => question.ticket !== ticket);
      if (current?.ticket !== ticket) return;
      setTimeout(() => {
        if (current?.ticket !== ticket || !worker) return;
        dismiss();
        askNext();
      }, GRACE_MS);
    },
    thinkerAnswer: () => answers.shift(),
  };
}
