// The worker's side of questions.js. Its first message is the compiled game, and the rest are questions.
// For each it posts the answers, and then "done" or "failed".

import startGame from "./surefoot.js";

let think = (/** @type {string} */ _question) => {};
/** @type {Promise<unknown> | undefined} */
let started;

const surefootHost = {
  answerWith(/** @type {typeof think} */ answer) {
    think = answer;
    return true;
  },
  giveAnswer: (/** @type {number} */ ticket, /** @type {string} */ answer) => postMessage([ticket, answer]),
};
Object.assign(globalThis, { surefootHost });

function take(/** @type {string} */ question) {
  try {
    think(question);
    postMessage("done");
  } catch {
    postMessage("failed");
  }
}

addEventListener("message", ({ data }) => {
  if (started) started.then(() => take(data), reportError);
  else started = startGame({ module_or_path: data });
});
