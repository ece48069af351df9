// Files to and from the player's own disk: downloads, the file picker and drops.

import { dialog, element } from "./elements.js";
import { opened } from "./files.js";
import { say } from "./words.js";

/** One more than the game will read, so that it is the game that refuses a larger file. */
const MOST_BYTES = 200_000_001;
/** Milliseconds for the browser to begin a download. */
const LINK_LIFE = 60_000;

const picker = /** @type {HTMLInputElement} */ (element("file"));
/** @type {string | undefined} */
let waiting;

/** The path of a file that the player has opened, once. */
export function takeOpened() {
  const path = waiting;
  waiting = undefined;
  return path;
}

/** @type {(name: string, bytes: Uint8Array) => void} */
export function saveAs(name, bytes) {
  // Without a type, some browsers add .txt to the name.
  const blob = new Blob([/** @type {BlobPart} */ (bytes)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, LINK_LIFE, href);
}

/** @param {"choose" | "folder" | "unreadable"} reason */
function ask(reason) {
  say(element("reason"), reason);
  say(element("pick"), reason === "choose" ? "open" : "again");
  if (!dialog("ask").open) {
    dialog("ask").showModal();
  }
}

/**
 * A browser may refuse the picker without a word, as it does when a gamepad asks. So the dialog
 * always opens too.
 */
export function askForFile() {
  // The game must finish its tick before it hears that it has lost the focus.
  queueMicrotask(() => {
    ask("choose");
    if (navigator.userActivation?.isActive !== false) {
      picker.click();
    }
  });
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) {
    return;
  }
  // Only the whole of a file that has gone fails to read. A slice of it is empty.
  const part = file.size > MOST_BYTES ? file.slice(0, MOST_BYTES) : file;
  const bytes = await part.arrayBuffer().catch(console.info);
  // Or the same file could not be picked twice.
  picker.value = "";
  if (!bytes) {
    return ask("unreadable");
  }
  opened.clear();
  opened.set(file.name, new Uint8Array(bytes));
  waiting = file.name;
  dialog("ask").close();
}

element("pick").onclick = () => picker.click();
picker.onchange = () => open(picker.files?.[0]);
picker.oncancel = () => dialog("ask").close();
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const item = [...(event.dataTransfer?.items ?? [])].find(({ kind }) => kind === "file");
  if (item?.webkitGetAsEntry()?.isDirectory) {
    ask("folder");
  } else {
    open(item?.getAsFile() ?? undefined);
  }
});
