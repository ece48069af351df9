// The page's own text. The game's is in data/text.

const english = {
  loading: "Loading…",
  start: "Click to start",
  reload: "Try again",
  licences: "Licences",
  aim: "Click to aim",
  replays: "Replays",
  none: "Finish a challenge, and its replay is kept here.",
  save: "Save",
  remove: "Delete",
  sure: "Really delete?",
  open: "Open a file…",
  close: "Close",
  noWebGl: "Quarrel needs WebGL2, which this browser lacks or has turned off.",
  noDownload: "The game could not be downloaded. Check the connection, and try again.",
  noStart: "The game could not start.",
  noGraphics: "The browser has reset its graphics. Your records are safe.",
  crashed: "The game has crashed. Your records are safe. The log is below, and in the console.",
  full: "the browser's storage is full. Save and delete some under Replays",
  barred: "the browser does not let this page store anything",
};

/** @type {typeof english} */
const chinese = {
  loading: "正在加载…",
  start: "点击开始",
  reload: "重试",
  licences: "许可证",
  aim: "点击以瞄准",
  replays: "回放",
  none: "完成一项挑战后，回放会保存在这里。",
  save: "保存",
  remove: "删除",
  sure: "确定删除？",
  open: "打开文件…",
  close: "关闭",
  noWebGl: "Quarrel 需要 WebGL2，但此浏览器不支持或已将其关闭。",
  noDownload: "游戏下载失败。请检查网络后重试。",
  noStart: "游戏无法启动。",
  noGraphics: "浏览器重置了图形设备。你的记录没有丢失。",
  crashed: "游戏崩溃了。你的记录没有丢失。日志见下方及控制台。",
  // These two are drawn by the game, whose errors are in English.
  full: english.full,
  barred: english.barred,
};

export const options = new URLSearchParams(location.search);
const isChinese = (options.get("lang") ?? navigator.language).startsWith("zh");
export const words = isChinese ? chinese : english;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

document.documentElement.lang = isChinese ? "zh-CN" : "en";
for (const [key, text] of Object.entries(words)) {
  for (const widget of document.querySelectorAll(`[data-say=${key}]`)) {
    widget.textContent = text;
  }
}
