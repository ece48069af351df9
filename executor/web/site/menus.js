// The page's one dialog, which sits over the game's menus.

import { canvas, dialog } from "./elements.js";
import { takeOpened } from "./transfer.js";

const ask = dialog("ask");
/** B and Start, which go back in the game's menus too. */
const PAD_BACK = [1, 9];

let hasMenu = false;

export const isMenuOpen = () => hasMenu;

function isPadGoingBack() {
  try {
    return navigator
      .getGamepads()
      .some((pad) => PAD_BACK.some((nth) => pad?.buttons[nth]?.pressed));
  } catch {
    // A frame may be barred from gamepads.
    return false;
  }
}

/**
 * The game calls this on every tick. Gives the path of a file that has just been opened.
 * @type {(isInMenu: boolean) => string | undefined}
 */
export function openedFile(isInMenu) {
  // A gamepad goes on working the game while the page has the focus.
  if (ask.open && ((hasMenu && !isInMenu) || isPadGoingBack())) {
    queueMicrotask(() => ask.close());
  }
  hasMenu = isInMenu;
  return takeOpened();
}

ask.querySelector("[data-say=close]")?.addEventListener("click", () => ask.close());
ask.onclose = () => ask.open || canvas()?.focus();
