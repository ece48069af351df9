// Aiming with a mouse: locked where the browser allows that, and by dragging where it does not.

import { canvas, element } from "./elements.js";
import { pause } from "./window.js";
import { say } from "./words.js";

let isWanted = false;
/** A click has asked for the lock, and it has not come. Some browsers refuse without a word. */
let isRefused = false;
let hasDragged = false;
let last = { x: 0, y: 0 };

const lacksLock = () => isWanted && !document.pointerLockElement;

async function lock() {
  try {
    await canvas()?.requestPointerLock({ unadjustedMovement: true });
  } catch (error) {
    // Not every system has raw motion. Any other refusal waits for a click.
    if (error instanceof DOMException && error.name === "NotSupportedError") {
      await canvas()?.requestPointerLock()?.catch(console.info);
    }
  }
}

/** @param {boolean} isOn */
export function wantPointer(isOn) {
  isWanted = isOn;
  element("aim").hidden = true;
  if (isWanted) {
    lock();
  } else if (document.pointerLockElement) {
    document.exitPointerLock();
  }
}

/** winit multiplies motion by the pixel ratio unless it finds Chromium, which it does like this. */
export function motionScale() {
  /** @type {Navigator & { userAgentData?: { brands: { brand: string }[] } }} */
  const { userAgentData, userAgent } = navigator;
  const isChromium = userAgentData
    ? userAgentData.brands.some(({ brand }) => brand === "Chromium")
    : userAgent.includes("Chrome/");
  return isChromium ? 1 : 1 / devicePixelRatio;
}

/**
 * A tablet need not report a free pointer's motion, so the engine is given its change of place.
 * @type {(event: PointerEvent, x: number, y: number) => void}
 */
function setMotion(event, x, y) {
  Object.defineProperties(event, { movementX: { value: x }, movementY: { value: y } });
  if ("getCoalescedEvents" in event) {
    event.getCoalescedEvents = () => [event];
  }
}

/**
 * Gives how far the pointer has gone, in the whole pixels that the engine reads.
 * @param {PointerEvent} event
 */
function follow(event) {
  const from = last;
  last = { x: Math.round(event.clientX), y: Math.round(event.clientY) };
  return { x: last.x - from.x, y: last.y - from.y };
}

/** @param {PointerEvent} event */
function onPress(event) {
  if (event.pointerType === "touch") {
    return;
  }
  follow(event);
  if (event.pointerType === "mouse" && event.target === canvas() && lacksLock()) {
    // The click that takes the pointer must not draw. A refusal may pass, so each one asks again.
    if (!isRefused) {
      event.stopPropagation();
    }
    isRefused = true;
    element("aim").hidden = true;
    lock();
  }
}

/**
 * Runs after the canvas has had the event, and before the window, where the engine reads motion.
 * @param {PointerEvent} event
 */
function onMove(event) {
  const isMouse = event.pointerType === "mouse";
  if (event.pointerType === "touch") {
    event.stopPropagation();
  } else if (!isMouse || lacksLock()) {
    const { x, y } = follow(event);
    if (isWanted && event.buttons !== 0 && (isRefused || !isMouse)) {
      setMotion(event, x, y);
      hasDragged ||= isMouse && Math.hypot(x, y) > 2;
    } else {
      event.stopPropagation();
    }
    if (isMouse) {
      const hint = say(element("aim"), isRefused ? "dragToAim" : "clickToAim");
      hint.hidden = isRefused && (hasDragged || event.buttons !== 0);
    }
  }
}

addEventListener("pointerdown", onPress, { capture: true });
document.addEventListener("pointermove", onMove);

// A browser keeps the Esc that ends a lock to itself.
document.addEventListener("pointerlockchange", () => {
  element("aim").hidden = true;
  isRefused = hasDragged = false;
  if (lacksLock()) {
    pause();
  } else if (!isWanted) {
    wantPointer(false);
  }
});
