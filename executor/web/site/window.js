// What a desktop's window would do: the pointer, full screen, pausing, and the pace of frames.

import { element } from "./words.js";

let isPointerWanted = false;
let frameDue = 0;

const canvas = () => document.querySelector("canvas");
const lacksPointer = () => isPointerWanted && !document.pointerLockElement;

/** The game pauses when it loses the keyboard. */
function pause() {
  canvas()?.blur();
  canvas()?.focus();
}

async function lockPointer() {
  try {
    await canvas()?.requestPointerLock({ unadjustedMovement: true });
  } catch (error) {
    // Not every system has raw motion. Any other refusal waits for a click.
    if (error instanceof DOMException && error.name === "NotSupportedError") {
      await canvas()?.requestPointerLock()?.catch(console.info);
    }
  }
}

/** @param {boolean} isWanted */
export function wantPointer(isWanted) {
  isPointerWanted = isWanted;
  element("aim").hidden = true;
  if (isWanted) {
    lockPointer();
  } else if (document.pointerLockElement) {
    document.exitPointerLock();
  }
}

// A browser keeps the Esc that ends a lock to itself.
document.addEventListener("pointerlockchange", () => {
  element("aim").hidden = true;
  if (lacksPointer()) {
    pause();
  } else if (!isPointerWanted) {
    wantPointer(false);
  }
});

// Until it is locked, the mouse neither turns the view nor draws.
for (const kind of /** @type {const} */ (["pointermove", "pointerdown"])) {
  const intercept = (/** @type {PointerEvent} */ event) => {
    if (event.pointerType === "mouse" && lacksPointer()) {
      event.stopImmediatePropagation();
      element("aim").hidden = false;
      if (kind === "pointerdown") {
        lockPointer();
      }
    }
  };
  addEventListener(kind, intercept, { capture: true });
}

/** @param {boolean} isOn */
export function setFullScreen(isOn) {
  const change = isOn
    ? document.documentElement.requestFullscreen?.()
    : document.exitFullscreen?.();
  change?.catch(console.info);
}

/** @param {number} milliseconds */
export function delayFrame(milliseconds) {
  frameDue = performance.now() + milliseconds;
}

// The engine asks for its frames and its sound itself, and lets neither be held back.
const nextFrame = requestAnimationFrame;
window.requestAnimationFrame = (draw) => {
  /** @type {FrameRequestCallback} */
  const whenDue = (time) => (performance.now() < frameDue ? nextFrame(whenDue) : draw(time));
  return nextFrame(whenDue);
};

window.AudioContext = class extends AudioContext {
  /** @param {AudioContextOptions} [settings] */
  constructor(settings) {
    super(settings);
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.suspend() : this.resume(),
    );
  }
};

document.addEventListener("visibilitychange", () => document.hidden && pause());
