// What a desktop's window would do: pausing, the safe area, and the pace of frames and sound.

import { canvas, element } from "./elements.js";

let frameGap = 0;
let frameDue = 0;
/** @type {FrameRequestCallback | undefined} */
let drawFrame;

/** The game pauses when it loses the keyboard. */
export function pause() {
  canvas()?.blur();
  canvas()?.focus();
}

/** What a notch or a system's bar takes, in CSS pixels: left, top, right and bottom. */
export function safeInsets() {
  const { left, top, right, bottom } = getComputedStyle(element("safe"));
  return [left, top, right, bottom].map(Number.parseFloat);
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
