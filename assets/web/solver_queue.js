// Carries the solver's jobs to a second copy of the game in a worker, one at a time, and its reports back.

/** Most cancelled jobs are over by then, and ending the worker would cost more than waiting. */
const GRACE_MS = 50;

/** @typedef {{ ticket: number, text: string }} Job */

/**
 * @param {WebAssembly.Module} game
 * @param {() => void} wake
 */
export function createSolverQueue(game, wake) {
  /** @type {Job[]} */
  let waiting = [];
  /** @type {Job | undefined} */
  let current;
  /** @type {string[][]} */
  const reports = [];
  let runHere = (/** @type {number} */ _ticket, /** @type {string} */ _text) => {};
  /** @type {Worker | undefined} */
  let worker;

  function giveReport(/** @type {number} */ ticket, /** @type {string} */ report) {
    reports.push([String(ticket), report]);
    wake();
  }

  function stopWorker() {
    worker?.terminate();
    worker = undefined;
  }

  function startWorker() {
    const started = new Worker(new URL("solver_worker.js", import.meta.url), { type: "module" });
    started.onmessage = ({ data }) => {
      if (started !== worker || !current) return;
      if (data === "failed") {
        stopWorker();
        giveReport(current.ticket, '"Panicked"');
      }
      if (Array.isArray(data)) giveReport(data[0], data[1]);
      else sendNext();
    };
    started.onerror = () => {
      if (started !== worker) return;
      stopWorker();
      send(false);
    };
    started.postMessage(game);
    return started;
  }

  /** Where no worker is to be had, as in some frames, the page runs the job itself. The next job tries again. */
  function send(mayStartWorker = true) {
    const job = current;
    if (!job) return;
    try {
      if (mayStartWorker) worker ??= startWorker();
    } catch {}
    if (worker) return worker.postMessage(job);
    setTimeout(() => {
      runHere(job.ticket, job.text);
      sendNext();
    });
  }

  function sendNext() {
    current = waiting.shift();
    send();
  }

  return {
    /** True would mean that this copy of the game is only there to run jobs. */
    runJobsWith(/** @type {typeof runHere} */ run) {
      runHere = run;
      return false;
    },
    giveReport,
    startJob(/** @type {number} */ ticket, /** @type {string} */ text) {
      waiting.push({ ticket, text });
      if (!current) sendNext();
    },
    cancelJob(/** @type {number} */ ticket) {
      waiting = waiting.filter((job) => job.ticket !== ticket);
      if (current?.ticket !== ticket) return;
      setTimeout(() => {
        if (current?.ticket !== ticket || !worker) return;
        stopWorker();
        sendNext();
      }, GRACE_MS);
    },
    takeReport: () => reports.shift(),
  };
}
