// The page's own text, in the game's language. The game's text is in data/text.

const english = {
  loading: "Loading…",
  start: "Click to start",
  tapToStart: "Tap to start",
  again: "Try again",
  licences: "Licences",
  clickToAim: "Click to aim",
  dragToAim: "Drag to aim",
  open: "Open a file…",
  close: "Close",
  choose: "Choose a profile (.zip) or a replay (.replay).",
  folder: "That is a folder. Choose one replay (.replay), or a profile (.zip).",
  unreadable: "The browser could not read that file.",
  noWebGl: "Quarrel needs WebGL2, which this browser lacks or has turned off.",
  stalled: "The download has stalled. Check the connection, then wait or try again.",
  noDownload: "The game could not be downloaded. Check the connection, and try again.",
  noStart: "The game could not start.",
  noGraphics: "The browser has reset its graphics. Your records are safe.",
  crashed: "The game has crashed. Your records are safe. The log is below, and in the console.",
};

/** @type {typeof english} */
const chinese = {
  loading: "正在加载…",
  start: "点击开始",
  tapToStart: "轻点开始",
  again: "重试",
  licences: "许可证",
  clickToAim: "点击以瞄准",
  dragToAim: "拖动以瞄准",
  open: "打开文件…",
  close: "关闭",
  choose: "请选择存档（.zip）或回放（.replay）。",
  folder: "这是一个文件夹。请选择一个回放（.replay）或存档（.zip）。",
  unreadable: "浏览器无法读取该文件。",
  noWebGl: "Quarrel 需要 WebGL2，但此浏览器不支持或已将其关闭。",
  stalled: "下载已停滞。请检查网络，然后继续等待或重试。",
  noDownload: "游戏下载失败。请检查网络后重试。",
  noStart: "游戏无法启动。",
  noGraphics: "浏览器重置了图形设备。你的记录没有丢失。",
  crashed: "游戏崩溃了。你的记录没有丢失。日志见下方及控制台。",
};

/** @typedef {keyof typeof english} Phrase */

const LAST_LANGUAGE = "quarrel-language";

export const options = new URLSearchParams(location.search);

/** @param {string | null | undefined} tag */
function languageOf(tag) {
  const start = tag?.trim().slice(0, 2).toLowerCase();
  return start === "zh" ? "zh-CN" : start === "en" ? "en" : undefined;
}

function lastLanguage() {
  try {
    return languageOf(localStorage.getItem(LAST_LANGUAGE));
  } catch {
    return undefined;
  }
}

const asked = languageOf(options.get("lang"));

/**
 * The text follows later changes of language.
 * @type {(widget: HTMLElement, phrase?: Phrase) => HTMLElement}
 */
export function say(widget, phrase) {
  const words = document.documentElement.lang === "zh-CN" ? chinese : english;
  widget.dataset.say = phrase ?? "";
  widget.textContent = phrase ? words[phrase] : "";
  return widget;
}

/** @param {string} language */
function show(language) {
  document.documentElement.lang = language;
  for (const widget of document.querySelectorAll("[data-say]")) {
    if (widget instanceof HTMLElement) {
      say(widget, /** @type {Phrase} */ (widget.dataset.say));
    }
  }
}

/** @param {"en" | "zh-CN"} language */
export function setLanguage(language) {
  show(language);
  try {
    // The address's choice lasts for one visit, in the game too.
    if (language !== asked) {
      localStorage.setItem(LAST_LANGUAGE, language);
    }
  } catch {
    // The next loading screen is then in the browser's language.
  }
}

show(asked ?? lastLanguage() ?? languageOf(navigator.language) ?? "en");
