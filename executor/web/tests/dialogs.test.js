// The page's dialog, downloads and drops, without the game.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";
import { launch, Player } from "./player.js";
import { barePage } from "./server.js";

const browser = await launch();
const folder = await mkdtemp(join(tmpdir(), "quarrel-"));
after(() => Promise.all([browser.close(), rm(folder, { recursive: true })]));

async function inMenu(t) {
  const player = await Player.join(t, browser, {}, barePage);
  await player.start();
  await player.page.evaluate(() => page.openedFile(true));
  return player;
}

async function drop(player, path) {
  const devTools = await player.page.context().newCDPSession(player.page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devTools.send("Input.dispatchDragEvent", { type, x: 20, y: 20, data });
  }
}

const takeOpened = () => {
  const path = page.openedFile(true);
  return path && [path, page.size(path)];
};
const isBackInGame = () => document.activeElement.tagName === "CANVAS";

test("a file is downloaded byte for byte", async (t) => {
  const { page } = await inMenu(t);
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate(() => {
      const memory = Uint8Array.of(9, 0, 255, 9);
      page.saveAs("quarrel-profile.zip", memory.subarray(1, 3));
      memory.fill(1);
    }),
  ]);
  assert.equal(saved.suggestedFilename(), "quarrel-profile.zip");
  assert.deepEqual([...(await readFile(await saved.path()))], [0, 255]);
});

test("a file is asked for with the picker, or with a dialog when a gamepad asks", async (t) => {
  const player = await inMenu(t);
  const { page } = player;
  const pick = async (act) => {
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), act()]);
    await picker.setFiles({ name: "mine.zip", mimeType: "", buffer: Buffer.alloc(7) });
    assert.deepEqual(await player.until(takeOpened), ["mine.zip", 7]);
    await player.until(isBackInGame);
  };
  await page.evaluate(() => addEventListener("keydown", page.askForFile, { once: true }));
  await pick(() => player.press("e"));

  await page.evaluate(() => {
    Object.defineProperty(navigator.userActivation, "isActive", { value: false });
    page.askForFile();
  });
  await pick(() => page.click("#pick"));

  await page.evaluate(() => page.askForFile());
  await page.locator("#ask").waitFor();
  await page.evaluate(() => {
    navigator.getGamepads = () => [null, { buttons: [{ pressed: false }, { pressed: true }] }];
    page.openedFile(true);
  });
  await player.until(isBackInGame);
});

test("a dropped folder or a file that has gone gets a message, and Try again", async (t) => {
  const player = await inMenu(t);
  const { page } = player;
  await drop(player, join(folder, "gone.replay"));
  await page.locator("text=could not read that file").waitFor();
  await drop(player, folder);
  await page.locator("text=That is a folder").waitFor();
  const file = join(folder, "huge.zip");
  await writeFile(file, "");
  await truncate(file, 3_000_000_000);
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.click("#ask >> text=Try again"),
  ]);
  await picker.setFiles(file);
  assert.deepEqual(await player.until(takeOpened), ["huge.zip", 200_000_001]);

  await truncate(file, 5);
  await drop(player, file);
  assert.deepEqual(await player.until(takeOpened), ["huge.zip", 5]);
  assert.deepEqual(await page.evaluate(() => page.paths()), []);
});
