// What a desktop's window would do: the pointer, full screen, pausing, and the pace of frames.

import { element } from "./words.js";

let isPointerWanted = false;
let frameGap = 0;
let frameDue = 0;
/** @type {FrameRequestCallback | undefined} */
let drawFrame;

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

// The engine listens on the window for the mouse's motion, and would take a finger's for that too.
document.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse") {
    event.stopPropagation();
  }
});

/** @param {boolean} isOn */
export function setFullScreen(isOn) {
  const change = isOn
    ? document.documentElement.requestFullscreen?.()
    : document.exitFullscreen?.();
  change?.catch(console.info);
}

/** @param {number} milliseconds */
export function spaceFrames(milliseconds) {
  frameGap = milliseconds;
}

/** @param {number} time */
function onFrame(time) {
  nextFrame(onFrame);
  const draw = drawFrame;
  if (draw && time >= frameDue) {
    frameDue = Math.max(frameDue + frameGap, time);
    drawFrame = undefined;
    draw(time);
  }
}

// The engine asks for its frames and its sound itself, and lets neither be held back.
const nextFrame = requestAnimationFrame;
nextFrame(onFrame);
window.requestAnimationFrame = (draw) => {
  drawFrame = draw;
  return 0;
};
window.cancelAnimationFrame = () => {
  drawFrame = undefined;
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
