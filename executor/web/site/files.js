// The player's files. The game cannot wait for the database, so it reads and writes a mirror in
// memory, and each change is flushed afterwards.

import { combine, settle } from "./conflicts.js";
import * as database from "./database.js";
import * as leftovers from "./leftovers.js";
import { onNews, tellOtherTabs } from "./tabs.js";

/**
 * @typedef {object} Progress
 * @property {leftovers.Item[]} items What local storage holds of this file, until it is flushed.
 * @property {boolean} [isLeft] Those items hold the whole change.
 * @property {string} [renamedFrom] That file must stay until this one is flushed.
 * @typedef {import("./conflicts.js").Edit & Progress} Change
 */

const RETRY_MILLISECONDS = 3000;
const RECORDS = "quarrel/records.json";
const SETTINGS = "quarrel/settings.toml";

/**
 * Files that the player has opened, which are not kept.
 * @type {Map<string, Uint8Array>}
 */
export const opened = new Map();
/**
 * The database as this tab last saw it.
 * @type {database.Files}
 */
const stored = new Map();
/** @type {Map<string, Change>} */
const changes = new Map();

/** @type {import("./conflicts.js").Merge} */
let merge;
/** @type {"full" | "barred" | undefined} */
let trouble;
/** Flushing and reading take turns, so that an older answer never replaces a newer. */
let queue = Promise.resolve();
let isFlushQueued = false;
let retryTimer = 0;
let hasAskedToPersist = false;

/** @param {string} path */
const isReplay = (path) => path.endsWith(".replay");

/** @param {string} path */
export const read = (path) =>
  changes.has(path) ? changes.get(path)?.ours : (stored.get(path) ?? opened.get(path));

/** @param {string} path */
export const size = (path) => read(path)?.length;

export const paths = () => [...new Set([...stored.keys(), ...changes.keys()])].filter(read);

export const storageTrouble = () => trouble;

/** @type {(path: string, bytes: Uint8Array) => void} */
export function write(path, bytes) {
  // These bytes are a view of the game's memory.
  change(path, { ours: bytes.slice() });
  if (isReplay(path) && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(console.info);
  }
}

/** @type {(from: string, to: string) => void} */
export function rename(from, to) {
  const ours = read(from);
  if (ours && from !== to) {
    change(to, { ours, renamedFrom: from });
    change(from, { ours: undefined, renamedFrom: undefined });
  }
}

/** @param {string} path */
export function remove(path) {
  leftovers.forget(changes.get(path)?.items ?? []);
  change(path, { ours: undefined });
}

/** @type {(path: string, news: Partial<Change>) => void} */
function change(path, news) {
  const earlier = changes.get(path) ?? { base: stored.get(path), ours: undefined, items: [] };
  changes.set(path, { ...earlier, isLeft: false, ...news });
  addEventListener("beforeunload", warnOfLoss);
  flushSoon();
}

/** Deleting makes room. After that, the most precious goes first, and then the smallest. */
function changesInOrder() {
  /** @type {(entry: [string, Change]) => number} */
  const rank = ([path, { ours, renamedFrom }]) =>
    [!!renamedFrom, !ours, path === RECORDS, path === SETTINGS, !isReplay(path), true].indexOf(
      true,
    );
  return [...changes].sort(
    (one, other) => rank(one) - rank(other) || (size(one[0]) ?? 0) - (size(other[0]) ?? 0),
  );
}

function flushSoon() {
  if (!isFlushQueued) {
    isFlushQueued = true;
    queue = queue.then(flush);
  }
}

async function flush() {
  isFlushQueued = false;
  clearTimeout(retryTimer);
  /** @type {typeof trouble} */
  let failure;
  for (const [path, { ours }] of changesInOrder()) {
    // A newer change may be more precious than the replays that are left.
    if (isReplay(path) && isFlushQueued && !failure) {
      return;
    }
    try {
      if (![...changes.values()].some(({ renamedFrom }) => renamedFrom === path)) {
        await flushFile(path);
      }
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      failure = isFull ? "full" : "barred";
      // The other replays are larger.
      if (!isFull || (ours && isReplay(path))) {
        break;
      }
    }
  }
  trouble = failure;
  if (failure) {
    leaveChanges();
    retryTimer = setTimeout(flushSoon, RETRY_MILLISECONDS);
  } else if (changes.size > 0) {
    flushSoon();
  } else {
    // Firefox does not cache a page that has this listener.
    removeEventListener("beforeunload", warnOfLoss);
  }
}

/** @param {string} path */
async function flushFile(path) {
  const flushed = /** @type {Change} */ (changes.get(path));
  const files = await database.update(path, (theirs, taken) => {
    const isTaken = (/** @type {string} */ name) => taken.includes(name) || changes.has(name);
    return new Map(settle(merge, path, flushed, theirs, isTaken));
  });
  leftovers.forget(flushed.items);
  const latest = /** @type {Change} */ (changes.get(path));
  if (latest === flushed) {
    changes.delete(path);
  } else {
    latest.base = flushed.ours;
  }
  see(files);
  tellOtherTabs([...files.keys()]);
}

/**
 * Takes in what the database holds, under any change that still waits.
 * @param {database.Files} files
 */
function see(files) {
  for (const [path, theirs] of files) {
    stored.set(path, theirs);
    const waiting = changes.get(path);
    const ours = waiting && combine(merge, path, waiting, theirs);
    if (ours) {
      Object.assign(waiting, { base: theirs, ours });
    }
  }
}

/** @param {string[]} [named] Without them, every file. */
function reread(named) {
  queue = queue.then(async () => {
    const files = await database.load(named).catch(console.info);
    if (files) {
      if (!named) {
        stored.clear();
      }
      see(files);
    }
  });
  return queue;
}

/** Puts what is not flushed in local storage, for the next visit. */
function leaveChanges() {
  for (const [path, waiting] of changesInOrder()) {
    if (waiting.ours && !waiting.isLeft) {
      const item = leftovers.leave(path, waiting);
      if (item) {
        leftovers.forget(waiting.items);
        Object.assign(waiting, { items: [item], isLeft: true });
      } else if (isReplay(path)) {
        return;
      }
    }
  }
}

/** @param {Event} event */
function warnOfLoss(event) {
  leaveChanges();
  const isRound = (/** @type {string} */ path) => path === RECORDS || isReplay(path);
  if ([...changes].some(([path, { ours, isLeft }]) => isRound(path) && ours && !isLeft)) {
    event.preventDefault();
  }
}

/**
 * Fills the mirror. Call before the game loads.
 * @param {typeof merge} mergeFiles
 */
export async function openFiles(mergeFiles) {
  merge = mergeFiles;
  onNews((named) => {
    reread(named);
    flushSoon();
  });
  // A phone may end a hidden tab with no more warning.
  document.addEventListener("visibilitychange", () => document.hidden && leaveChanges());
  addEventListener("pagehide", leaveChanges);

  // Before the database, since another tab may be moving them there.
  const found = leftovers.find();
  await reread();
  for (const { path, item, ...edit } of found) {
    const files = settle(merge, path, edit, read(path), (name) => !!read(name));
    const [name, ours] = files[files.length - 1];
    change(name, { ours, items: [...(changes.get(name)?.items ?? []), item], isLeft: true });
  }
}
