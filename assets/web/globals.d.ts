/** Covers the game with the message that the body's `data-` attribute `kind` holds. Defined in index.html. */
declare function surefootFail(kind: string, detail?: string): void;

/** The glue that wasm-bindgen writes. */
declare module "*/surefoot.js" {
  export default function start(options: { module_or_path: Response }): Promise<unknown>;
}
