// Files and text that the player gives the page, and those that it gives them. The other side is src/platform/web/exchange.rs.

/** The game names the limit for each kind of file. This only keeps the page from holding what is past any. */
const MOST_BYTES_READ_WHOLE = 64 * 2 ** 20;
const PIECE_BYTES = 2 ** 20;

/** @param {() => void} arrived */
export function exchangeFiles(arrived) {
  /** @type {File[]} */
  const given = [];
  /** @typedef {{ name: string, size: number, modified: number, number: number, bytes?: Uint8Array }} GivenFile */
  /** @type {GivenFile[]} */
  const waiting = [];
  /** @type {GivenFile[] | undefined} */
  let folder;

  /** @param {File} file */
  function hold(file) {
    return { name: file.name, size: file.size, modified: file.lastModified, number: given.push(file) - 1 };
  }

  /** @param {File} file */
  async function read(file) {
    const contents = file.size <= MOST_BYTES_READ_WHOLE ? await file.arrayBuffer().catch(() => undefined) : undefined;
    return { ...hold(file), bytes: contents && new Uint8Array(contents) };
  }

  /** @param {FileList | null | undefined} files */
  async function offer(files) {
    waiting.push(...(await Promise.all([...(files ?? [])].map(read))));
    arrived();
  }

  /** @type {string | undefined} */
  let pasted;

  function offerText(/** @type {string | null | undefined} */ text) {
    pasted = text ?? undefined;
    arrived();
  }

  // What is pasted into a field has been taken already.
  addEventListener("paste", (event) => {
    if (event.defaultPrevented) return;
    if (event.clipboardData?.files.length) offer(event.clipboardData.files);
    else offerText(event.clipboardData?.getData("text"));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    offer(event.dataTransfer?.files);
  });

  // iOS drops the choice of an input that is not in the page.
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#file-dialog"));
  const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  const [choose, cancel] = dialog.querySelectorAll("button");
  input.addEventListener("change", () => {
    if (input.webkitdirectory) folder = [...(input.files ?? [])].map(hold);
    offer(input.webkitdirectory ? null : input.files);
    // Otherwise choosing the same file again would be no change.
    input.value = "";
  });
  choose.addEventListener("click", () => {
    dialog.close();
    input.click();
  });
  cancel.addEventListener("click", () => dialog.close());

  return {
    /** The tap that asked may no longer count by the game's next frame. Then a button of the page's asks for another. */
    pickFile(/** @type {boolean} */ isFolder) {
      input.webkitdirectory = isFolder;
      try {
        input.showPicker();
      } catch {
        choose.textContent = surefootWords["choose-file"] ?? "";
        cancel.textContent = surefootWords.cancel ?? "";
        // The game is in the middle of a frame, and must not hear of a change of focus until that is over.
        queueMicrotask(() => dialog.showModal());
      }
    },
    /** Where the browser will not read the clipboard, a box takes the paste. The frame that asked must be over first. */
    async paste() {
      await Promise.resolve();
      try {
        offerText(await navigator.clipboard.readText());
      } catch {
        offerText(prompt(surefootWords.paste));
      }
    },
    takePasted() {
      const taken = pasted;
      pasted = undefined;
      return taken;
    },
    takeFolder() {
      const taken = folder;
      folder = undefined;
      return taken;
    },
    takeFiles: () => waiting.splice(0),
    readPiece: (/** @type {number} */ number, /** @type {number} */ offset) =>
      given[number]
        .slice(offset, offset + PIECE_BYTES)
        .arrayBuffer()
        .catch((error) => Promise.reject(String(error))),
    /** Each piece becomes a blob at once, which the browser may keep out of memory. */
    beginDownload(/** @type {string} */ name) {
      /** @type {Blob[]} */
      const pieces = [];
      return {
        add: (/** @type {Uint8Array} */ bytes) => pieces.push(new Blob([bytes.slice()])),
        finish() {
          const href = URL.createObjectURL(new Blob(pieces, { type: "application/octet-stream" }));
          Object.assign(document.createElement("a"), { href, download: name }).click();
          setTimeout(() => URL.revokeObjectURL(href), 60_000);
        },
      };
    },
  };
}
