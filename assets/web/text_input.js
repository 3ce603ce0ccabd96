// Text for the game's fields. A canvas takes neither a paste nor an input method, so while a field has the focus,
// a hidden text box has the page's. It hands those two to the game as text, and every other key on to the canvas.

/** @param {HTMLCanvasElement} canvas */
export function createTextInput(canvas) {
  /** @type {string[][]} */
  const typed = [];
  let isEditing = false;
  const box = Object.assign(document.createElement("input"), { tabIndex: -1, autocomplete: "off", hidden: true });
  box.setAttribute("aria-labelledby", "speech");
  box.style.cssText = "position: fixed; width: 1px; height: 1px; padding: 0; border: 0; opacity: 0;";
  document.body.append(box);

  /** A press of the Paste key holds the text's place among the other keys of its frame. */
  function give(/** @type {"commit" | "preedit"} */ kind, /** @type {string} */ text) {
    typed.push([kind, text]);
    for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key: "Paste" }));
  }

  function commit(/** @type {string} */ text) {
    give("commit", text);
    box.value = "";
  }

  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    box.addEventListener(type, (event) => {
      // 229 is any key that an input method has taken, such as the Enter that ends its work in Safari.
      if (event.isComposing || event.keyCode === 229 || event.key === "Dead") return;
      const isForBrowser = canvas.dispatchEvent(new KeyboardEvent(type, event));
      const isPlain = !event.ctrlKey && !event.metaKey;
      const types = event.key.length === 1 && (isPlain || event.altKey || event.getModifierState("AltGraph"));
      if (!isForBrowser || types) event.preventDefault();
    });
  }
  box.addEventListener("compositionupdate", (event) => give("preedit", event.data));
  box.addEventListener("compositionend", (event) => commit(event.data));
  // An emoji picker, or dictation, inserts text with no key and no composing.
  box.addEventListener("input", (event) => {
    if (event instanceof InputEvent && !event.isComposing && event.inputType === "insertText") commit(event.data ?? "");
  });
  box.addEventListener("paste", (event) => {
    event.preventDefault();
    commit(event.clipboardData?.getData("text").trim() ?? "");
  });
  // To the game, the canvas still has the focus.
  addEventListener("blur", (event) => event.relatedTarget === box && event.stopPropagation(), { capture: true });
  box.addEventListener("blur", () => isEditing && canvas.dispatchEvent(new FocusEvent("blur")), { passive: true });
  canvas.addEventListener("mousedown", (event) => isEditing && event.preventDefault());

  return {
    /** Gives the page's focus to whatever takes the game's keys. */
    focusGame: () => (isEditing ? box : canvas).focus(),
    /** A phone would show its keyboard as soon as a dialog opens, so there a tap on a field asks for the text. */
    editText(/** @type {boolean} */ hasField, /** @type {number} */ x, /** @type {number} */ y) {
      const wanted = hasField && !matchMedia("(pointer: coarse)").matches;
      Object.assign(box.style, { left: `${x}px`, top: `${y}px` });
      if (wanted === isEditing) return;
      isEditing = wanted;
      box.hidden = false;
      // The game is in the middle of a frame, and must not hear of a change of focus until that is over.
      queueMicrotask(() => {
        (isEditing ? box : canvas).focus();
        box.hidden = !isEditing;
      });
    },
    askForText(/** @type {string} */ question) {
      const answer = prompt(question);
      if (answer) setTimeout(commit, 0, answer);
    },
    takeTypedText: () => typed.shift(),
  };
}
