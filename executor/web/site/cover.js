// The screen over the game: the loading bar, the start button and any failure.
// The page runs this first, so that it can report a stall in the other scripts too.

import { canvas, element } from "./elements.js";
import { say } from "./words.js";

/** Milliseconds without a byte. */
const STALL = 20_000;

const bar = /** @type {HTMLProgressElement} */ (element("progress"));
let hasFailed = false;
let stallTimer = 0;

/** @param {import("./words.js").Phrase} [phrase] */
function show(phrase) {
  say(element("status"), phrase);
  element("reload").hidden = !phrase || phrase === "loading";
}

/** @param {number} share */
export function showProgress(share) {
  bar.value = share;
}

/** Call as bytes arrive. A stalled download is left running, since it may recover. */
export function expectMore() {
  clearTimeout(stallTimer);
  if (!hasFailed) {
    show("loading");
    stallTimer = setTimeout(() => show("stalled"), STALL);
  }
}

export function expectNoMore() {
  expectMore();
  clearTimeout(stallTimer);
}

/** @type {(isForFingers: boolean, start: () => void) => void} */
export function offerStart(isForFingers, start) {
  show();
  bar.hidden = true;
  say(element("start"), isForFingers ? "tapToStart" : "start").hidden = false;
  element("start").focus();
  element("start").onclick = () => {
    element("cover").hidden = true;
    start();
  };
}

/** @type {(phrase: import("./words.js").Phrase, detail?: string) => void} */
export function fail(phrase, detail = "") {
  // One fault brings others after it.
  if (!hasFailed) {
    hasFailed = true;
    clearTimeout(stallTimer);
    show(phrase);
    console.error(element("status").textContent, detail);
    element("detail").textContent = detail;
    element("cover").hidden = false;
    element("start").hidden = bar.hidden = true;
    document.exitPointerLock?.();
    // Or the game would go on taking the keys.
    canvas()?.toggleAttribute("inert", true);
  }
}

element("reload").onclick = () => location.reload();
expectMore();
