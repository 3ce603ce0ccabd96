// A hidden tab gets no frames. This keeps its absence off the game's clock, and gives it the frames to pause and save in.

/** The game needs one frame to hear of it and one to act. The rest are to spare. */
const LAST_FRAMES = 4;

let msHidden = 0;
/** @type {number | undefined} */
let hiddenSince = document.hidden ? performance.now() : undefined;

export const secondsHidden = () => (msHidden + (hiddenSince === undefined ? 0 : performance.now() - hiddenSince)) / 1000;

/** @type {Map<number, FrameRequestCallback>} */
const requested = new Map();
const [requestFrame, cancelFrame] = [requestAnimationFrame, cancelAnimationFrame];
window.requestAnimationFrame = (callback) => {
  const handle = requestFrame((time) => requested.delete(handle) && callback(time));
  requested.set(handle, callback);
  return handle;
};
window.cancelAnimationFrame = (handle) => {
  requested.delete(handle);
  cancelFrame(handle);
};

/** Between microtasks, since a tab that is closing runs no timer. */
async function runLastFrames() {
  for (let frame = 0; frame < LAST_FRAMES; frame++) {
    await Promise.resolve();
    for (const [handle, callback] of [...requested]) {
      cancelAnimationFrame(handle);
      callback(performance.now());
    }
  }
}

// On the document and first, so that the time stands before the game hears of it. Then on the window, and last.
document.addEventListener("visibilitychange", () => {
  msHidden = secondsHidden() * 1000;
  hiddenSince = document.hidden ? performance.now() : undefined;
});
addEventListener("visibilitychange", () => document.hidden && runLastFrames());
