// The page's button and dialogs, which sit over the game's menus.

import { canvas, element } from "./elements.js";
import "./replays.js";
import { takeOpened } from "./transfer.js";

const dialogs = [...document.querySelectorAll("dialog")];
const button = element("show-replays");
/** B and Start, which go back in the game's menus too. */
const PAD_BACK = [1, 9];

export const isMenuOpen = () => !button.hidden;
export const isDialogOpen = () => dialogs.some((dialog) => dialog.open);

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

function backToGame() {
  for (const dialog of dialogs) {
    dialog.close();
  }
  canvas()?.focus();
}

/**
 * The game calls this on every tick. Gives the path of a file that has just been opened.
 * @type {(isOffered: boolean) => string | undefined}
 */
export function offerReplays(isOffered) {
  // A gamepad goes on working the game while the page has the focus.
  const hasFocus = isDialogOpen() || document.activeElement === button;
  if (hasFocus && ((isMenuOpen() && !isOffered) || isPadGoingBack())) {
    queueMicrotask(backToGame);
  }
  button.toggleAttribute("hidden", !isOffered);
  return takeOpened();
}

for (const dialog of dialogs) {
  dialog.querySelector("[data-say=close]")?.addEventListener("click", () => dialog.close());
  dialog.onclose = () => isDialogOpen() || canvas()?.focus();
}
