// The worker's side of questions.js. Its first message is the compiled game, and the rest are questions.

import startGame from "./surefoot.js";

let think = (/** @type {string} */ question) => question;
/** @type {Promise<unknown> | undefined} */
let started;

function answerWith(/** @type {typeof think} */ answer) {
  think = answer;
  return true;
}

Object.assign(globalThis, { surefootHost: { answerWith } });
addEventListener("message", ({ data }) => {
  if (started) started.then(() => postMessage(think(data))).catch(reportError);
  else started = startGame({ module_or_path: data });
});
