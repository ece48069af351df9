// The dialog that saves replays as files and deletes them.

import { dialog, element } from "./elements.js";
import { isReplay, paths, read, remove } from "./files.js";
import { saveAs } from "./transfer.js";
import { say } from "./words.js";

/** @type {(phrase: import("./words.js").Phrase, act: () => void) => HTMLElement} */
function button(phrase, act) {
  const widget = say(document.createElement("button"), phrase);
  // A double-click's second half lands on whatever its first half put there.
  widget.onclick = (event) => event.detail > 1 || act();
  return widget;
}

/** @param {string} path */
function row(path) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const item = document.createElement("li");
  const label = Object.assign(document.createElement("span"), { textContent: name });
  /** @type {(first: HTMLElement, last: HTMLElement) => void} */
  const offer = (first, last) => {
    item.replaceChildren(label, first, last);
    last.focus();
  };
  const save = button("save", () => {
    const bytes = read(path);
    return bytes ? saveAs(name, bytes) : list();
  });
  // Keep takes Delete's place and its focus, so that a second tap or Enter deletes nothing.
  const ask = button("remove", () => offer(sure, keep));
  const keep = button("keep", () => offer(save, ask));
  const sure = button("sure", () => {
    remove(path);
    list();
    element("close").focus();
  });
  item.append(label, save, ask);
  return item;
}

function list() {
  const newestFirst = new Intl.Collator("en", { numeric: true });
  const kept = paths().filter(isReplay);
  const rows = kept.sort((one, other) => newestFirst.compare(other, one)).map(row);
  const none = say(document.createElement("li"), "none");
  element("kept").replaceChildren(...(rows.length > 0 ? rows : [none]));
}

element("show-replays").onclick = () => {
  list();
  dialog("replays").showModal();
};
