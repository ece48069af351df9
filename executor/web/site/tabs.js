// Tells the game's other tabs which files have changed, and hears from them.

/** @type {BroadcastChannel | undefined} */
let channel;

/** @param {string[]} paths */
export const tellOtherTabs = (paths) => channel?.postMessage(paths);

/** @param {(paths?: string[]) => void} hear Gets no paths when any may have changed. */
export function onNews(hear) {
  const listen = () => {
    try {
      channel = new BroadcastChannel("quarrel-files");
      channel.onmessage = (message) => hear(message.data);
    } catch {
      // Firefox bars it along with storage.
    }
  };
  listen();
  addEventListener("focus", () => hear());
  // A message would throw the page out of the back/forward cache.
  addEventListener("pagehide", () => {
    channel?.close();
    channel = undefined;
  });
  addEventListener("pageshow", (event) => {
    if (event.persisted) {
      listen();
      hear();
    }
  });
}
