// What the page does for the game. The other side is src/platform/web/page.rs.

import * as database from "./database.js";
import { exchangeFiles } from "./exchange.js";
import { secondsHidden } from "./hiding.js";
import { treatPenAsFinger } from "./pen.js";
import { keepingStorage } from "./persistence.js";
import { createSolverQueue } from "./solver_queue.js";
import { attempt, store, stored, storedKeys } from "./storage.js";
import { createTextInput } from "./text_input.js";

/** The waits between tries at a file double from the first of these to the second. */
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [2_000, 60_000];
const DIALOG_KEYS = ["TAB", "BACKSPACE", "ENTER", "SPACE", "ARROWLEFT", "ARROWRIGHT", "ARROWUP", "ARROWDOWN"];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {WebAssembly.Module} game
 * @param {Map<string, Uint8Array>} siteFiles
 * @param {(path: string) => Promise<unknown>} fetchSiteFile adds to `siteFiles`
 */
export function createHost(canvas, game, siteFiles, fetchSiteFile) {
  let wake = () => {};
  let alarm = 0;
  let claimed = { keys: [""], inDialog: false };
  let holdsControl = false;
  /** @type {number[] | undefined} */
  let pinch;
  /** @type {Set<string>} */
  const fetching = new Set();

  /** @param {string} path */
  function keepFetching(path, waitMs = FIRST_WAIT_MS) {
    fetching.add(path);
    const tryAgain = () => setTimeout(keepFetching, waitMs, path, Math.min(2 * waitMs, LONGEST_WAIT_MS));
    fetchSiteFile(path).then(() => wake(), tryAgain);
  }

  /** @type {Map<string, MediaQueryList>} */
  const preferences = new Map();
  const { focusGame, ...textInput } = createTextInput(canvas);
  let spoken = 0;
  const paragraph = (/** @type {string} */ textContent) => Object.assign(document.createElement("p"), { textContent });

  // A link that differs only in its fragment does not load the page anew.
  addEventListener("hashchange", () => location.reload());
  treatPenAsFinger(canvas);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would scroll or paste, and the side buttons would leave the page.
  for (const type of /** @type {const} */ (["mousedown", "mouseup", "auxclick"])) {
    canvas.addEventListener(type, (event) => event.button > 0 && event.button !== 2 && event.preventDefault());
  }
  canvas.addEventListener("pointerdown", focusGame);
  canvas.addEventListener("keyup", (event) => {
    holdsControl = event.ctrlKey;
  });
  canvas.addEventListener("keydown", (event) => {
    holdsControl = event.ctrlKey;
    const name = event.key === " " ? "SPACE" : event.key.toUpperCase();
    const isForDialog = claimed.inDialog && (name.length === 1 || DIALOG_KEYS.includes(name));
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && (isForDialog || claimed.keys.includes(name))) event.preventDefault();
  });
  // A touchpad's pinch comes as a wheel with a Ctrl that nobody pressed.
  addEventListener(
    "wheel",
    (event) => {
      if (event.target !== canvas) return;
      event.preventDefault();
      if (!event.ctrlKey || holdsControl) return;
      event.stopPropagation();
      const notches = Math.max(-0.25, Math.min(0.25, event.deltaY / 100));
      pinch = [(pinch?.[0] ?? 1) * Math.exp(-notches), event.offsetX, event.offsetY];
      wake();
    },
    { capture: true, passive: false },
  );
  return {
    parameters: () => [...new URLSearchParams(location.search)].flat(),
    address: () => location.href.split(/[?#]/)[0],
    fragment: () => location.hash.slice(1),
    dropParameters(/** @type {string[]} */ names, /** @type {boolean} */ dropsFragment) {
      const address = new URL(location.href);
      for (const name of names) address.searchParams.delete(name);
      if (dropsFragment) address.hash = "";
      // A sandboxed frame may refuse.
      try {
        if (address.href !== location.href) history.replaceState(null, "", address);
      } catch {}
    },
    secondsHidden,
    siteFiles: () => [...siteFiles.keys()],
    siteFile: (/** @type {string} */ path) => siteFiles.get(path),
    hasOrFetch(/** @type {string} */ path) {
      if (!siteFiles.has(path) && !fetching.has(path)) keepFetching(path);
      return siteFiles.has(path);
    },
    store,
    stored,
    storedKeys,
    ...database,
    ...exchangeFiles(() => {
      focusGame();
      wake();
    }),
    ...createSolverQueue(game, () => wake()),
    ...textInput,
    ...keepingStorage(() => wake()),

    onWake(/** @type {() => void} */ callback) {
      wake = callback;
    },
    wakeAfter(/** @type {number | undefined} */ ms) {
      clearTimeout(alarm);
      if (ms !== undefined) alarm = setTimeout(wake, ms);
    },
    ready() {
      const hasFailed = Boolean(document.querySelector("#message")?.textContent);
      document.querySelector("#cover")?.toggleAttribute("hidden", !hasFailed);
    },
    crashed: (/** @type {string} */ reason) => surefootFail("crashed", reason),
    print: (/** @type {string} */ block) => console.log(block),

    prefers(/** @type {string} */ feature) {
      if (!preferences.has(feature)) {
        preferences.set(feature, Object.assign(matchMedia(`(prefers-${feature})`), { onchange: () => wake() }));
      }
      return preferences.get(feature)?.matches;
    },
    useLanguage(/** @type {string} */ tag, /** @type {string | undefined} */ chosen) {
      surefootSpeak([tag]);
      attempt((storage) => storage.setItem("surefoot-language", chosen ?? ""));
    },
    /** A new element is announced even where its words are the same as the last. */
    speak(/** @type {number} */ count, /** @type {string} */ latest, /** @type {string[]} */ screen) {
      if (count !== spoken) document.querySelector("#speech")?.replaceChildren(paragraph(latest));
      document.querySelector("#screen")?.replaceChildren(...screen.map(paragraph));
      spoken = count;
    },
    isMac: () => /^(Mac|iPad)/.test(navigator.platform),
    hasTouch: () => matchMedia("(pointer: coarse)").matches,
    useColors(/** @type {string[]} */ [ground, ink, accent], /** @type {boolean} */ chosen) {
      const css = `--ground: ${ground}; --ink: ${ink}; --accent: ${accent};`;
      document.documentElement.style.cssText = css;
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
      attempt((storage) => storage.setItem("surefoot-colors", chosen ? css : ""));
    },
    claimKeys(/** @type {string[]} */ keys, /** @type {boolean} */ inDialog) {
      claimed = { keys: keys.map((key) => key.toUpperCase()), inDialog };
    },
    takePinch() {
      const taken = pinch;
      pinch = undefined;
      return taken;
    },

    async copy(/** @type {string} */ text) {
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        prompt(surefootWords.copy, text);
      }
    },
    // Before the first whole tap a browser refuses, and logs an error.
    vibrate: () => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(15),
  };
}
