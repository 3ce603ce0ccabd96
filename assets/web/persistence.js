// Asks the browser to keep the game's storage. Safari otherwise erases it after seven days without a visit.

import { attempt } from "./storage.js";

/** Holds where the browser was last asked, since Firefox puts the question to the player each time. */
const ASKED = "surefoot-asked-to-keep";
const TOLD = "surefoot-told-not-kept";

/** @param {() => void} wake */
export function keepingStorage(wake) {
  let [hasAsked, isRefused] = [false, false];
  return {
    async keepStorage() {
      // An installed game may be granted what the same game in a tab was refused.
      const place = matchMedia("(display-mode: standalone)").matches ? "installed" : "tab";
      const asked = attempt((storage) => storage.getItem(ASKED));
      // Where there is no storage at all, the player has been told so.
      if (hasAsked || asked === undefined) return;
      hasAsked = true;
      const isFirstTime = asked !== place && asked !== "installed";
      if (isFirstTime) attempt((storage) => storage.setItem(ASKED, place));
      // A page without HTTPS has no `navigator.storage`. A question that was left unanswered counts as a refusal.
      const answer = isFirstTime ? navigator.storage?.persist?.() : navigator.storage?.persisted?.();
      const isKept = await answer?.catch(() => false);
      if (isKept || place !== "tab" || attempt((storage) => storage.getItem(TOLD))) return;
      attempt((storage) => storage.setItem(TOLD, "yes"));
      isRefused = true;
      wake();
    },
    takeStorageRefusal() {
      const taken = isRefused;
      isRefused = false;
      return taken;
    },
  };
}
