// Downloads the game behind a loading bar, hands it the page, and starts it on a click.

import { paths, read, rename, write } from "./files.js";
import { offerReplays } from "./replays.js";
import { setFullScreen, spaceFrames, wantPointer } from "./window.js";
import { element, options, words } from "./words.js";

/** The rest of the bar is for reading the assets. */
const DOWNLOAD_SHARE = 0.7;
const bar = /** @type {HTMLProgressElement} */ (element("progress"));

/** @type {(message: string, detail?: unknown) => void} */
function fail(message, detail = "") {
  // One fault brings others after it.
  if (element("reload").hidden) {
    console.error(message, detail);
    element("status").textContent = message;
    element("detail").textContent = String(detail);
    element("cover").hidden = element("reload").hidden = false;
    element("start").hidden = bar.hidden = true;
    wantPointer(false);
  }
}

/** @param {string} address */
async function get(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) {
    throw new Error(`${address}: ${response.status} ${response.statusText}`);
  }
  return response.body;
}

/** The files are compressed beforehand, so that the download is small from any server. */
async function download() {
  /** @type {Record<"glue" | "game" | "font", string> & { bytes: number }} */
  const contents = await new Response(await get(`contents.json?${Date.now()}`)).json();
  let received = 0;
  const unpack = async (/** @type {string} */ address) => {
    const counter = new TransformStream({
      transform(chunk, output) {
        received += chunk.length;
        bar.value = (DOWNLOAD_SHARE * received) / contents.bytes;
        output.enqueue(chunk);
      },
    });
    const body = (await get(address)).pipeThrough(counter);
    return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  return Promise.all([import(`./${contents.glue}`), unpack(contents.game), unpack(contents.font)]);
}

/**
 * What `game/src/storage/browser.rs` and `executor/web/src/lib.rs` call.
 * @param {ArrayBuffer} font
 */
const pageWith = (font) => ({
  ...{ paths, read, rename, write, offerReplays, spaceFrames, setFullScreen, wantPointer },
  log: console.log,
  font: () => new Uint8Array(font),
  option: (/** @type {string} */ name) => options.get(name),
  isForFingers: () => matchMedia("(pointer: coarse)").matches,
  crash: (/** @type {string} */ report) => fail(words.crashed, report),
  progress: (/** @type {number} */ share) => {
    bar.value = DOWNLOAD_SHARE + (1 - DOWNLOAD_SHARE) * share;
    return new Promise((resolve) => setTimeout(resolve));
  },
});

/** @param {{ run: () => void }} loaded */
function start(loaded) {
  element("cover").hidden = true;
  addEventListener("error", (event) => fail(words.crashed, event.error?.stack ?? event.message));
  addEventListener("webglcontextlost", () => fail(words.noGraphics), { capture: true });
  loaded.run();
  document.querySelector("canvas")?.focus();
}

async function main() {
  element("status").textContent = words.loading;
  element("reload").onclick = () => location.reload();
  if (!document.createElement("canvas").getContext("webgl2")) {
    return fail(words.noWebGl);
  }
  const files = await download().catch((error) => fail(words.noDownload, error));
  if (files) {
    const [glue, game, font] = files;
    Object.assign(window, { page: pageWith(font) });
    await glue.default({ module_or_path: game });
    const loaded = await glue.load();
    element("status").textContent = "";
    bar.hidden = true;
    element("start").hidden = false;
    element("start").focus();
    element("start").onclick = () => start(loaded);
  }
}

main().catch((error) => fail(words.noStart, error));
