// What becomes of a change to a file that another tab has changed too.

/**
 * @typedef {object} Edit
 * @property {Uint8Array | undefined} base The file that the change began from, if there was one.
 * @property {Uint8Array | undefined} ours What it became, unless it was deleted.
 */

/** @typedef {(path: string, base: Uint8Array, ours: Uint8Array, theirs: Uint8Array) => Uint8Array | undefined} Merge */

/** A measurement, of which the latest is the best. */
const PICTURE = "quarrel/picture.json";

/** @type {(one: Uint8Array | undefined, other: Uint8Array | undefined) => boolean} */
const isSame = (one, other) =>
  one === other ||
  (one?.length === other?.length && !!one?.every((byte, index) => byte === other?.[index]));

/**
 * The number goes last, since records know a replay by the number that its name begins with.
 * @type {(path: string, isTaken: (path: string) => boolean) => string}
 */
function freeName(path, isTaken) {
  for (let number = 2; ; number++) {
    const name = path.replace(/(\.[^./]*)?$/, `-${number}$1`);
    if (!isTaken(name)) {
      return name;
    }
  }
}

/**
 * One file with both changes, where there can be one.
 * @type {(merge: Merge, path: string, edit: Edit, theirs: Uint8Array | undefined) => Uint8Array | undefined}
 */
export function combine(merge, path, { base, ours }, theirs) {
  if (!ours || !theirs || isSame(theirs, base) || path === PICTURE) {
    return ours;
  }
  try {
    return isSame(theirs, ours) ? theirs : merge(path, base ?? new Uint8Array(), ours, theirs);
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

/**
 * The files that keep both changes. Ours is in the last.
 * @param {Merge} merge
 * @param {string} path
 * @param {Edit} edit
 * @param {Uint8Array | undefined} theirs
 * @param {(path: string) => boolean} isTaken
 * @returns {[string, Uint8Array | undefined][]}
 */
export function settle(merge, path, edit, theirs, isTaken) {
  if (!edit.ours) {
    return [[path, isSame(theirs, edit.base) ? undefined : theirs]];
  }
  const both = combine(merge, path, edit, theirs);
  return both
    ? [[path, both]]
    : [
        [path, theirs],
        [freeName(path, isTaken), edit.ours],
      ];
}
