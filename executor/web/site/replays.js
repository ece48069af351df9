// The dialog that saves replays as files, deletes them, and opens one.

import { opened, paths } from "./files.js";
import { element, words } from "./words.js";

/** More than the game will read, so that it is the game that refuses a larger file. */
const MOST_BYTES = 5_000_000;

const dialog = /** @type {HTMLDialogElement} */ (element("replays"));
const picker = /** @type {HTMLInputElement} */ (element("file"));
/** @type {string[]} */
const waiting = [];

/**
 * Gives the path of a replay that has just been opened.
 * @type {(isOffered: boolean) => string | undefined}
 */
export function offerReplays(isOffered) {
  element("show-replays").toggleAttribute("hidden", !isOffered);
  return waiting.shift();
}

/** @param {File | undefined} file */
async function open(file) {
  if (file) {
    opened.clear();
    opened.set(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    waiting.push(file.name);
    picker.value = "";
    dialog.close();
  }
}

/** @type {(tag: string, text: string) => HTMLElement} */
const make = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

/** @param {string} path */
function row(path) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const [item, save, remove] = [
    make("li", ""),
    make("button", words.save),
    make("button", words.remove),
  ];
  save.onclick = () => {
    const href = URL.createObjectURL(new Blob([localStorage[path]]));
    Object.assign(make("a", ""), { href, download: name }).click();
  };
  remove.onclick = () => {
    if (remove.textContent === words.sure) {
      localStorage.removeItem(path);
      item.remove();
    }
    remove.textContent = words.sure;
  };
  item.append(make("span", name), save, remove);
  return item;
}

element("show-replays").onclick = () => {
  const kept = paths().filter((path) => path.endsWith(".replay"));
  const rows = kept.sort().reverse().map(row);
  element("kept").replaceChildren(...(rows.length > 0 ? rows : [make("li", words.none)]));
  dialog.showModal();
};
element("open").onclick = () => picker.click();
element("close").onclick = () => dialog.close();
dialog.onclose = () => document.querySelector("canvas")?.focus();
picker.onchange = () => open(picker.files?.[0]);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
});
