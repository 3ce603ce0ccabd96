// Carries the solver's questions to a second copy of the game in a worker, and its answers back.

/**
 * @param {WebAssembly.Module} game
 * @param {() => void} wake
 */
export function hireThinker(game, wake) {
  /** @type {string[]} */
  const unanswered = [];
  /** @type {string[]} */
  const answers = [];
  let thinkHere = (/** @type {string} */ question) => question;
  /** @type {((question: string) => void) | undefined} */
  let send;

  function take(/** @type {string} */ answer) {
    unanswered.shift();
    answers.push(answer);
    wake();
  }

  /** Where a page may have no workers, as in some frames, it thinks between frames. */
  function doWithout() {
    const later = (/** @type {string} */ question) => setTimeout(() => take(thinkHere(question)));
    unanswered.forEach(later);
    send = later;
  }

  function hire() {
    try {
      const worker = new Worker(new URL("thinker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => take(data);
      worker.onerror = () => {
        worker.terminate();
        doWithout();
      };
      worker.postMessage(game);
      send = (question) => worker.postMessage(question);
    } catch {
      doWithout();
    }
  }

  return {
    /** True would mean that this copy of the game is only there to think. */
    answerWith(/** @type {(question: string) => string} */ think) {
      thinkHere = think;
      return false;
    },
    askThinker(/** @type {string} */ question) {
      if (!send) hire();
      unanswered.push(question);
      send?.(question);
    },
    thinkerAnswer: () => answers.shift(),
  };
}
