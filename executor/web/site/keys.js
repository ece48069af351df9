// Shares keys and buttons between the game and the browser. Left alone, the engine takes every
// key, and none of the mouse's side buttons.

import { canvas, element } from "./elements.js";
import { isMenuOpen } from "./menus.js";

const MODIFIERS = /^(Control|Alt|AltGraph|Meta|Shift)$/;
const ALWAYS_THE_BROWSERS = /^(F11|F12|AudioVolume.+|Media.+)$/;
const THE_BROWSERS_IN_MENUS = /^(F\d+|Tab|Browser.+)$/;
const SIDE_BUTTONS = [3, 4];

let isEveryKeyWanted = false;
/** The key that the browser got last, whose repeats are its too. */
let handedOver = "";

/**
 * For while the game waits for a key to bind.
 * @param {boolean} isWanted
 */
export function wantEveryKey(isWanted) {
  isEveryKeyWanted = isWanted;
}

/**
 * In play, Ctrl, Alt and Tab may be bound, and a slip on to F5 must not end a round.
 * @param {KeyboardEvent} event
 */
function isForBrowser({ key, ctrlKey, altKey, metaKey }) {
  if (MODIFIERS.test(key)) {
    return false;
  }
  const isShortcut = ctrlKey || altKey || THE_BROWSERS_IN_MENUS.test(key);
  return (
    metaKey || ALWAYS_THE_BROWSERS.test(key) || (isShortcut && isMenuOpen() && !isEveryKeyWanted)
  );
}

/** @param {KeyboardEvent} event */
function share(event) {
  if (!event.repeat) {
    handedOver = isForBrowser(event) ? event.code : "";
  }
  const isAdrift = event.target === document.body && element("cover").hidden;
  if (event.code === handedOver) {
    event.stopPropagation();
  } else if (isAdrift && !MODIFIERS.test(event.key)) {
    // Tab has led off the game, and the menu's keys must still work.
    canvas()?.focus();
    canvas()?.dispatchEvent(new KeyboardEvent("keydown", event));
  }
}

addEventListener("keydown", share, { capture: true });

// Ctrl and the wheel zoom the page.
addEventListener("wheel", (event) => event.ctrlKey && isMenuOpen() && event.stopPropagation(), {
  capture: true,
});

// In menus too, since a round can end under a finger. Browsers differ in which event turns the page.
for (const kind of /** @type {const} */ (["pointerup", "mousedown", "mouseup", "auxclick"])) {
  addEventListener(kind, (event) => {
    if (SIDE_BUTTONS.includes(event.button) && event.target === canvas()) {
      event.preventDefault();
    }
  });
}
