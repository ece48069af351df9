// Downloads the game behind a loading bar, hands it the page, and starts it on a click.

import { fail, offerStart, showProgress } from "./cover.js";
import { download } from "./download.js";
import { canvas } from "./elements.js";
import { openFiles, paths, read, remove, rename, size, storageTrouble, write } from "./files.js";
import { isFullScreen, setFullScreen } from "./full-screen.js";
import { guardGraphics, hasWebGl, preferFirstVertex } from "./graphics.js";
import { wantEveryKey } from "./keys.js";
import { openedFile } from "./menus.js";
import { motionScale, wantPointer } from "./pointer.js";
import { askForFile, saveAs } from "./transfer.js";
import { safeInsets, spaceFrames } from "./window.js";
import { options, setLanguage } from "./words.js";

/** The rest of the bar is for reading the assets. */
const DOWNLOAD_SHARE = 0.7;

const isForFingers = () => matchMedia("(pointer: coarse)").matches;

/**
 * What `game/src/platform/browser.rs` and `executor/web/src/lib.rs` call.
 * @param {Uint8Array} font
 */
const pageWith = (font) => ({
  ...{ paths, read, size, write, rename, remove, storageTrouble, openedFile, askForFile, saveAs },
  ...{ spaceFrames, safeInsets, isFullScreen, setFullScreen, setLanguage },
  ...{ wantPointer, wantEveryKey, motionScale },
  log: console.log,
  font: () => font,
  option: (/** @type {string} */ name) => options.get(name),
  isForFingers,
  crash: (/** @type {string} */ report) => fail("crashed", report),
  progress: (/** @type {number} */ share) => {
    showProgress(DOWNLOAD_SHARE + (1 - DOWNLOAD_SHARE) * share);
    return new Promise((resolve) => setTimeout(resolve));
  },
});

/** @param {{ run: () => void }} loaded */
function start(loaded) {
  addEventListener("error", (event) => fail("crashed", event.error?.stack ?? event.message));
  guardGraphics();
  loaded.run();
  preferFirstVertex();
  canvas()?.focus();
}

async function main() {
  if (!hasWebGl()) {
    return fail("noWebGl");
  }
  const files = await download((share) => showProgress(DOWNLOAD_SHARE * share)).catch((error) =>
    fail("noDownload", error.message),
  );
  if (files) {
    const { glue, game, font } = files;
    Object.assign(window, { page: pageWith(font) });
    await glue.default({ module_or_path: game });
    await openFiles(glue.merge);
    const loaded = await glue.load();
    offerStart(isForFingers(), () => start(loaded));
  }
}

main().catch((error) => fail("noStart", error?.message ?? String(error)));
