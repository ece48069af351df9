// The player's files, as text in the browser's local storage under their paths.

import { words } from "./words.js";

/** Characters that replays leave free, so that records and settings can still be saved. */
const RESERVE = 200_000;

/**
 * Files that the player has opened, which are not kept.
 * @type {Map<string, Uint8Array>}
 */
export const opened = new Map();

/** @returns {string[]} */
export function paths() {
  try {
    return Object.keys(localStorage).filter((path) => path.startsWith("quarrel/"));
  } catch {
    // Storage is barred, which `write` reports.
    return [];
  }
}

/** @type {(path: string) => Uint8Array | undefined} */
export function read(path) {
  return paths().includes(path) ? new TextEncoder().encode(localStorage[path]) : opened.get(path);
}

/**
 * Throws the cause as plain text, for the game to show.
 * @param {() => void} change
 */
function store(change) {
  try {
    change();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw isFull ? words.full : words.barred;
  }
}

/** @type {(path: string, bytes: Uint8Array) => void} */
export function write(path, bytes) {
  const text = new TextDecoder().decode(bytes);
  store(() => {
    if (path.endsWith(".replay")) {
      localStorage.setItem(path, text + " ".repeat(RESERVE));
    }
    localStorage.setItem(path, text);
  });
}

/** @type {(from: string, to: string) => void} */
export function rename(from, to) {
  store(() => {
    localStorage.setItem(to, localStorage[from]);
    localStorage.removeItem(from);
  });
}
