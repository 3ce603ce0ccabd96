// The worker's side of solver_queue.js. Its first message is the compiled game, and the rest are jobs.
// For each it posts the reports, and then "done" or "failed".

import startGame from "./surefoot.js";

let run = (/** @type {number} */ _ticket, /** @type {string} */ _text) => {};
/** @type {Promise<unknown> | undefined} */
let started;

const surefootHost = {
  runJobsWith(/** @type {typeof run} */ runJob) {
    run = runJob;
    return true;
  },
  giveReport: (/** @type {number} */ ticket, /** @type {string} */ report) => postMessage([ticket, report]),
};
Object.assign(globalThis, { surefootHost });

function take(/** @type {import("./solver_queue.js").Job} */ job) {
  try {
    run(job.ticket, job.text);
    postMessage("done");
  } catch {
    postMessage("failed");
  }
}

addEventListener("message", ({ data }) => {
  if (started) started.then(() => take(data), reportError);
  else started = startGame({ module_or_path: data });
});
