// The page's storage, without the game.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import test, { after } from "node:test";
import { becomes, launch, Player } from "./player.js";
import { barePage } from "./server.js";

const browser = await launch();
after(() => browser.close());
const open = (t) => Player.join(t, browser, {}, barePage);

const write = (player, files) =>
  player.page.evaluate((files) => {
    for (const [name, text] of Object.entries(files)) {
      window.write(name, text);
    }
  }, files);
const mirror = (player) => player.page.evaluate(() => window.mirror());
const mirrorAtLoad = (player) => player.page.evaluate(() => window.mirrorAtLoad);
const localKeys = (player) => player.page.evaluate(() => Object.keys(localStorage).sort());
const trouble = (player) => player.page.evaluate(() => page.storageTrouble());
/** The browser would compress anything else. */
const noise = (letters) => randomBytes(letters / 2).toString("hex");

/** So that a tab begins its changes from what it read at the start. */
function hearNothing() {
  BroadcastChannel.prototype.postMessage = () => {};
  addEventListener("focus", (event) => event.isTrusted && event.stopImmediatePropagation());
}

function barDatabase() {
  if (!sessionStorage.isAllowed) {
    indexedDB.open = () => {
      throw new DOMException("barred", "SecurityError");
    };
  }
}

test("files are bytes, change at once, and are there at the next visit", async (t) => {
  const player = await open(t);
  await player.visit();
  const seen = await player.page.evaluate(() => {
    const memory = Uint8Array.of(9, 0, 255, 128, 9);
    page.write("quarrel/first", memory.subarray(1, 4));
    memory.fill(1);
    page.rename("quarrel/first", "quarrel/second");
    page.rename("quarrel/missing", "quarrel/second");
    return [page.paths(), page.size("quarrel/second"), page.size("quarrel/first")];
  });
  assert.deepEqual(seen, [["quarrel/second"], 3, undefined]);
  await becomes(async () => Object.keys(await player.stored()), ["second"]);
  await player.visit();
  const bytes = await player.page.evaluate(() => [...page.read("quarrel/second")]);
  assert.deepEqual(bytes, [0, 255, 128]);
});

test("two tabs that change the same files lose nothing", async (t) => {
  const one = await open(t);
  await one.page.context().addInitScript(hearNothing);
  await one.visit();
  await write(one, { "records.json": "old", "settings.toml": "loud fast" });
  await becomes(() => one.stored(), await mirror(one));
  const other = await one.newTab();
  await other.visit();
  const play = (tab, name, settings) =>
    write(tab, {
      "records.json": `old ${name}`,
      "settings.toml": settings,
      "replays/0005-wren.replay": name,
      "replays/0006-wren.replay": "the same",
      "picture.json": name,
    });
  await play(one, "one", "fast quiet");
  await becomes(() => one.stored(), await mirror(one));
  await play(other, "other", "loud slow");
  const both = {
    "records.json": "old one other",
    "settings.toml": "quiet slow",
    "replays/0005-wren.replay": "one",
    "replays/0005-wren-2.replay": "other",
    "replays/0006-wren.replay": "the same",
    "picture.json": "other",
  };
  await becomes(() => one.stored(), both);
  await becomes(() => mirror(other), both);
  await one.page.evaluate(() => dispatchEvent(new Event("focus")));
  await becomes(() => mirror(one), both);

  await write(one, { "records.json": "? unreadable" });
  await becomes(() => one.stored(), await mirror(one));
  await write(other, { "records.json": "old one other last" });
  const aside = { "records.json": "? unreadable", "records-2.json": "old one other last" };
  await becomes(() => one.stored(), { ...both, ...aside });
});

test("tabs that write during each other's flushes all end with every round", async (t) => {
  const first = await open(t);
  const tabs = [first, await first.newTab(), await first.newTab()];
  const ROUNDS = 40;
  const play = async ([name, rounds]) => {
    for (let round = 0; round < rounds; round++) {
      window.write(
        "records.json",
        `${window.mirror()["records.json"] ?? ""} ${name}-${round}`.trim(),
      );
      await new Promise((resolve) => setTimeout(resolve, round % 5));
    }
  };
  await Promise.all(tabs.map((tab) => tab.visit()));
  await Promise.all(tabs.map((tab, nth) => tab.page.evaluate(play, [nth, ROUNDS])));
  const count = (files) => files["records.json"]?.split(" ").length;
  await becomes(async () => count(await first.stored()), tabs.length * ROUNDS);
  for (const tab of tabs) {
    await becomes(() => mirror(tab), await first.stored());
  }
});

test("with storage full, records go first and the rest follow when there is room", async (t) => {
  const player = await open(t);
  await player.setQuota(400_000);
  await player.visit();
  await player.fillLocalStorage();
  const files = { "replays/0001-wren.replay": noise(2_000_000), "records.json": "round" };
  await write(player, files);
  await becomes(() => trouble(player), "full");
  assert.deepEqual(await player.stored(), { "records.json": "round" });
  assert.deepEqual(await mirror(player), files);

  const asked = player.page.waitForEvent("dialog");
  await player.page.click("h1");
  await player.page.close({ runBeforeUnload: true });
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();

  await player.setQuota(undefined);
  await becomes(() => trouble(player), undefined);
  assert.deepEqual(await player.stored(), files);
});

test("a renamed file stays until its new name is stored", async (t) => {
  const player = await open(t);
  await player.visit();
  const damaged = "? damaged";
  await write(player, { "records.json": damaged });
  await becomes(() => player.stored(), { "records.json": damaged });
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (bytes, path) {
      if (path.includes("unread") && !window.hasRoom) {
        throw new DOMException("full", "QuotaExceededError");
      }
      return put.call(this, bytes, path);
    };
    page.rename("quarrel/records.json", "quarrel/records.unread-1.json");
    window.write("records.json", "fresh");
  });
  await becomes(() => trouble(player), "full");
  assert.deepEqual(await player.stored(), { "records.json": damaged });
  await player.page.evaluate(() => Object.assign(window, { hasRoom: true }).hasRoom);
  await becomes(() => player.stored(), {
    "records.json": "fresh",
    "records.unread-1.json": damaged,
  });
});

test("what a closing tab has not flushed is there at the next visit", async (t) => {
  const player = await open(t);
  await player.visit();
  await write(player, { "records.json": "old" });
  await becomes(() => player.stored(), { "records.json": "old" });
  await player.page.evaluate(() => {
    IDBObjectStore.prototype.getAllKeys = () => ({});
  });
  const files = { "records.json": "old 新", "replays/0001-wren.replay": "新" };
  await write(player, files);
  await player.visit();
  assert.deepEqual(await mirrorAtLoad(player), files);
  await becomes(() => player.stored(), files);
  await becomes(() => localKeys(player), []);
});

test("local storage is carried over, and joins what the database has", async (t) => {
  const player = await open(t);
  await player.visit();
  await write(player, { "records.json": "new", "replays/0001-wren.replay": "new" });
  await becomes(() => player.stored(), await mirror(player));
  await player.storeLocally({
    "records.json": "old",
    "settings.toml": "语言",
    "replays/0001-wren.replay": "old",
  });
  await player.page.evaluate(() => localStorage.setItem("another game", "its own"));
  await player.visit();
  const all = {
    "records.json": "new old",
    "settings.toml": "语言",
    "replays/0001-wren.replay": "new",
    "replays/0001-wren-2.replay": "old",
  };
  assert.deepEqual(await mirrorAtLoad(player), all);
  await becomes(() => player.stored(), all);
  await becomes(() => localKeys(player), ["another game"]);
});

test("without the database, local storage is read and kept, and takes the changes", async (t) => {
  const player = await open(t);
  await player.page.addInitScript(barDatabase);
  const old = { "records.json": "old", "replays/0001-wren.replay": "old" };
  await player.storeLocally(old);
  await player.visit();
  assert.deepEqual(await mirrorAtLoad(player), old);
  await becomes(() => trouble(player), "barred");
  assert.deepEqual(await localKeys(player), [
    "quarrel/records.json",
    "quarrel/replays/0001-wren.replay",
  ]);

  for (const records of ["old one", "old one two"]) {
    await write(player, { "records.json": records });
    await player.visit();
    assert.deepEqual(await mirrorAtLoad(player), { ...old, "records.json": records });
    assert.equal((await localKeys(player)).length, 2);
  }
  await player.page.evaluate(() => sessionStorage.setItem("isAllowed", "yes"));
  await player.visit();
  await becomes(() => player.stored(), { ...old, "records.json": "old one two" });
  await becomes(() => localKeys(player), []);
});

test("with all storage barred, or a database that never answers, the game loads", async (t) => {
  const barred = await open(t);
  await barred.page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB", "BroadcastChannel"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("barred", "SecurityError");
        },
      });
    }
  });
  assert.equal(await barred.visit(), "");
  await write(barred, { "records.json": "round" });
  await becomes(() => trouble(barred), "barred");
  assert.deepEqual(await mirror(barred), { "records.json": "round" });

  const silent = await open(t);
  await silent.page.clock.install();
  await silent.page.addInitScript(() => {
    indexedDB.open = () => Object.assign(window, { hasAsked: true }) && {};
  });
  await silent.page.goto(silent.server.address());
  await silent.until(() => window.hasAsked);
  await silent.page.clock.fastForward(15_000);
  assert.equal(await silent.loaded(), "");
});

test("a dropped connection is made again", async (t) => {
  const player = await open(t);
  await player.visit();
  const { origin } = player.server;
  await player.tell("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await write(player, { "records.json": "round" });
  await player.until(async () => (await indexedDB.databases()).length > 0);
  await becomes(() => player.stored(), { "records.json": "round" });
});

test("the browser is asked to keep the storage once there is a round in it", async (t) => {
  const player = await open(t);
  await player.page.addInitScript(() => {
    window.askings = 0;
    navigator.storage.persist = async () => ++window.askings > 0;
  });
  const askings = () => player.page.evaluate(() => window.askings);
  await player.visit();
  await write(player, { "settings.toml": "loud" });
  await becomes(() => player.stored(), { "settings.toml": "loud" });
  assert.equal(await askings(), 0);
  await write(player, { "replays/0001-wren.replay": "one", "replays/0002-wren.replay": "two" });
  assert.equal(await askings(), 1);
});
