// Files that the player gives the page, and those that it gives them. The other side is src/platform/web/exchange.rs.

/** The game names the limit for each kind of file. This only keeps the page from holding what is past any. */
const MOST_BYTES_READ_WHOLE = 64 * 2 ** 20;
const PIECE_BYTES = 2 ** 20;

/** @param {() => void} arrived */
export function exchangeFiles(arrived) {
  /** @type {File[]} */
  const given = [];
  /** @type {{ name: string, size: number, number: number, bytes?: Uint8Array }[]} */
  const waiting = [];

  /** @param {File} file */
  async function read(file) {
    const number = given.push(file) - 1;
    const contents = file.size <= MOST_BYTES_READ_WHOLE ? await file.arrayBuffer().catch(() => undefined) : undefined;
    return { name: file.name, size: file.size, number, bytes: contents && new Uint8Array(contents) };
  }

  /** @param {FileList | null | undefined} files */
  async function offer(files) {
    waiting.push(...(await Promise.all([...(files ?? [])].map(read))));
    arrived();
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    offer(event.dataTransfer?.files);
  });

  return {
    pickFile() {
      const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
      input.addEventListener("change", () => offer(input.files));
      input.click();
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
