/** Covers the game with the message `page-KIND`. Defined in index.html, as are the next two. */
declare function surefootFail(kind: string, detail?: string): void;

/** Puts the page into the first of these languages that the game has. */
declare function surefootSpeak(tags: string[]): void;

/** Begun in index.html. */
declare const surefootDownload: Promise<Response>;

/** The current language's `page-` and `language-` messages, without those beginnings. */
declare const surefootWords: Record<string, string | undefined>;

/** The glue that wasm-bindgen writes. */
declare module "*/surefoot.js" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}
