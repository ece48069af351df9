// Files that wait in local storage for a place in the database: those of the first release, and
// changes that a tab could not flush. Local storage has room of its own, and a closing tab can
// still write to it.

/** @typedef {import("./conflicts.js").Edit} Edit */
/** @typedef {{ key: string, text: string }} Item */

/** The first release kept each file as text, under its path. */
const FIRST_RELEASE = "quarrel/";
const UNFLUSHED = "quarrel-unflushed/";
/** All that local storage holds. */
const MOST_BYTES = 5_000_000;

/** One character a byte, since a file need not be text. */
const toText = (/** @type {Uint8Array | undefined} */ bytes) =>
  bytes?.reduce((text, byte) => text + String.fromCharCode(byte), "");

const toBytes = (/** @type {string | undefined} */ text) =>
  text === undefined ? undefined : Uint8Array.from(text, (letter) => letter.charCodeAt(0));

/** @type {(item: Item) => (Edit & { path: string, item: Item })[]} */
function parse(item) {
  if (item.key.startsWith(FIRST_RELEASE)) {
    return [{ item, path: item.key, base: undefined, ours: new TextEncoder().encode(item.text) }];
  }
  try {
    const { path, base, ours } = JSON.parse(item.text);
    const isWhole = path.startsWith(FIRST_RELEASE) && typeof ours === "string";
    return isWhole ? [{ item, path, base: toBytes(base), ours: toBytes(ours) }] : [];
  } catch {
    return [];
  }
}

/** Oldest first. */
export function find() {
  try {
    const keys = Object.keys(localStorage).sort();
    return [FIRST_RELEASE, UNFLUSHED]
      .flatMap((start) => keys.filter((key) => key.startsWith(start)))
      .flatMap((key) => parse({ key, text: localStorage.getItem(key) ?? "" }));
  } catch {
    // Storage is barred.
    return [];
  }
}

/**
 * Gives nothing when local storage is full or barred.
 * @type {(path: string, edit: Edit) => Item | undefined}
 */
export function leave(path, { base, ours }) {
  if ((base?.length ?? 0) + (ours?.length ?? 0) > MOST_BYTES) {
    return undefined;
  }
  const key = `${UNFLUSHED}${Date.now()}-${Math.random()}`;
  try {
    const text = JSON.stringify({ path, base: toText(base), ours: toText(ours) });
    localStorage.setItem(key, text);
    return { key, text };
  } catch {
    return undefined;
  }
}

/** @param {Item[]} items */
export function forget(items) {
  for (const { key, text } of items) {
    // A tab of the first release may have written it again.
    if (localStorage.getItem(key) === text) {
      localStorage.removeItem(key);
    }
  }
}
