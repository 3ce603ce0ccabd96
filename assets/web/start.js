// Downloads the game, with progress, and starts it.

import "./sound.js";
import { createHost } from "./host.js";
import startGame from "./surefoot.js";

const { release, bytes } = document.body.dataset;
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** @param {Promise<Response>} request */
async function download(request) {
  const response = await request;
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** Progress is against the size at build time, since a host's own figure is that of the compressed file. */
async function downloadGame() {
  const response = await download(surefootDownload);
  let received = 0;
  const counted = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      received += chunk.length;
      progress.value = received / Number(bytes);
      output.enqueue(chunk);
    },
  });
  // Naming the type here lets it compile as it arrives, whatever type the host gave.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counted), { headers }));
}

/** @type {Map<string, Uint8Array>} */
const siteFiles = new Map();

/** @param {string} path */
const fresh = (path) => download(fetch(`assets/${path}?${release}`, { cache: "no-cache" }));

/** @param {string} path */
async function fetchSiteFile(path) {
  siteFiles.set(path, new Uint8Array(await (await fresh(path)).arrayBuffer()));
}

/**
 * The mods that a host may have edited or added, and the font of the page's language if it needs one.
 * The game has its own copy of any mod that does not arrive.
 */
async function downloadAssets() {
  const folders = ["presets", "themes"].map(async (folder) => {
    const names = (await (await fresh(`${folder}/index.txt`)).text()).match(/^[^#\s].*/gm) ?? [];
    await Promise.allSettled(names.map((name) => fetchSiteFile(`${folder}/${name.trim()}`)));
  });
  await Promise.allSettled([...folders, surefootWords.font && fetchSiteFile(surefootWords.font)]);
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function installForOfflinePlay() {
  // A sandboxed frame throws at the very mention of service workers, and the game needs none.
  try {
    await navigator.serviceWorker.register("worker.js");
    // The font came before there was a worker to keep it.
    navigator.serviceWorker.oncontrollerchange = () => surefootWords.font && fresh(surefootWords.font).catch(() => {});
  } catch {}
}

async function start() {
  if (!hasWebGl2()) return surefootFail("no-webgl");
  canvas.addEventListener("webglcontextlost", () => surefootFail("context-lost"));
  try {
    const [game] = await Promise.all([downloadGame(), downloadAssets()]);
    Object.assign(globalThis, { surefootHost: createHost(canvas, game, siteFiles, fetchSiteFile) });
    await startGame({ module_or_path: game });
    await installForOfflinePlay();
  } catch (error) {
    surefootFail(error instanceof WebAssembly.RuntimeError ? "crashed" : "download-failed", String(error));
  }
}

start();
