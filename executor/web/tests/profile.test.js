// The game's records, replays and settings in a browser's storage.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import test from "node:test";
import { becomes, eventually, Player, plugInPad, showsMenu } from "./player.js";

const SMALL = { viewport: { width: 260, height: 200 } };
const FIRST_RELEASE = new URL("../../../game/tests/fixtures/profile-1/", import.meta.url);
const TO_CHALLENGES = "ArrowDown Enter";
const TO_FIRST_CARD = `${TO_CHALLENGES} Enter`;
const TO_PROGRESS = `${TO_CHALLENGES} ArrowUp ArrowRight Enter`;
const TO_REPLAYS = "ArrowDown ArrowDown Enter";
const RESULTS_TO_REPLAYS =
  "ArrowDown ArrowDown ArrowDown Enter ArrowUp ArrowRight ArrowRight Enter";
const SAVE_FIRST_REPLAY = "Enter ArrowRight Enter";

async function firstRelease() {
  const replays = await readdir(new URL("replays", FIRST_RELEASE));
  const names = ["settings.toml", "records.json", ...replays.map((name) => `replays/${name}`)];
  const entry = async (name) => [name, await readFile(new URL(name, FIRST_RELEASE), "utf8")];
  return Object.fromEntries(await Promise.all(names.map(entry)));
}

const roundsIn = (files) => JSON.parse(files["records.json"] ?? "null")?.contents.rounds ?? [];
/** The log has every notice, and so word of a file that was saved or loaded. */
const faults = (player) =>
  player.complaints.filter((line) => !/[Ss]aved as|profile is loaded/.test(line));
const replaysIn = (files) => Object.keys(files).filter((name) => name.endsWith(".replay"));

/** These tests need no picture, and drawing the valley in software would be most of their time. */
function drawNothing() {
  for (const call of ["drawElements", "drawElementsInstanced", "drawArrays"]) {
    WebGL2RenderingContext.prototype[call] = () => {};
  }
}

function setClockSpeed(speed) {
  const now = () => Performance.prototype.now.call(performance);
  const [shown, start] = [performance.now(), now()];
  performance.now = () => shown + speed * (now() - start);
}

async function toTitle(player) {
  await player.page.addInitScript(drawNothing);
  await player.start("quality=low");
  await player.until(showsMenu);
}

/** The first challenge ends by its clock. */
async function finishRound(player) {
  await player.press(`${TO_FIRST_CARD} Enter`);
  await player.expect("state", (state) => state.challenge);
  await player.page.evaluate(setClockSpeed, 5);
  const round = await player.expect("round");
  // Or a key's press could last long enough to repeat.
  await player.page.evaluate(setClockSpeed, 1);
  return round;
}

async function download(player, act) {
  const [saved] = await Promise.all([player.page.waitForEvent("download"), act()]);
  return {
    name: saved.suggestedFilename(),
    mimeType: "",
    buffer: await readFile(await saved.path()),
  };
}

test("the first release's profile opens whole, and moves to another browser as one file", async (t) => {
  const old = await firstRelease();
  const player = await Player.open(t, SMALL);
  await player.storeLocally(old);
  await toTitle(player);
  await becomes(
    () =>
      player.page.evaluate(() =>
        Object.keys(localStorage).filter((key) => key.startsWith("quarrel/")),
      ),
    [],
  );
  const carried = await player.stored();
  assert.deepEqual(carried, { ...carried, ...old });
  const profile = await download(player, () => player.press(`${TO_PROGRESS} ArrowUp Enter`));
  assert.equal(profile.name, "quarrel-profile.zip");
  assert.deepEqual(faults(player), []);
  await player.page.close();

  const other = await Player.join(t, player.page.context().browser(), SMALL);
  await toTitle(other);
  const [picker] = await Promise.all([
    other.page.waitForEvent("filechooser"),
    other.press(`${TO_PROGRESS} ArrowRight ArrowRight Enter`),
  ]);
  await other.page.evaluate(() => {
    const { openedFile } = page;
    page.openedFile = (isInMenu) => {
      const path = openedFile(isInMenu);
      window.hasOpened ||= path !== undefined;
      return path;
    };
  });
  await picker.setFiles(profile);
  await other.until(() => window.hasOpened && document.activeElement.tagName === "CANVAS");
  await other.press("ArrowRight Enter");
  const scores = (files) =>
    roundsIn(files).map(({ challenge, score, medal }) => [challenge, score, medal]);
  await becomes(async () => scores(await other.stored()), scores(old));
  await becomes(async () => replaysIn(await other.stored()), replaysIn(old));
  await other.press("ArrowDown Enter ArrowDown Enter");
  await other.expect("state", (state) => state.replay > 0);
  assert.deepEqual(faults(other), []);
});

test("two tabs each finish a round and change a setting, and all four are kept", async (t) => {
  const old = await firstRelease();
  const one = await Player.open(t, SMALL);
  // Neither hears of the other, so each saves over a file that it has not seen.
  await one.page.context().addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
    addEventListener("focus", (event) => event.stopImmediatePropagation());
  });
  await one.storeLocally({ ...old, "settings.toml": "# Mine\nrender_scale = 0.25\n" });
  await toTitle(one);
  const other = await one.newTab();
  await toTitle(other);
  for (const [tab, toRow] of [
    [one, "ArrowDown"],
    [other, "ArrowDown ArrowDown"],
  ]) {
    await tab.page.bringToFront();
    await tab.press(`ArrowDown ArrowDown ArrowRight Enter ${toRow} ArrowRight`);
    await tab.press("Escape ArrowUp ArrowUp");
    await finishRound(tab);
  }

  await becomes(async () => roundsIn(await one.stored()).length, roundsIn(old).length + 2);
  await becomes(async () => replaysIn(await one.stored()).length, replaysIn(old).length + 2);
  const files = await one.stored();
  assert.equal(JSON.parse(files["records.json"]).version, 2);
  assert.equal(files["records.version-1.json"], old["records.json"]);
  for (const line of [/^# Mine$/m, /mouse_sensitivity = 0.085/, /mouse_dpi = 900/]) {
    assert.match(files["settings.toml"], line);
  }
  assert.deepEqual([...one.complaints, ...other.complaints], []);
});

test("a round finished with storage full is reported, can be saved, and is stored later", async (t) => {
  const player = await Player.open(t, SMALL);
  const { page } = player;
  await player.setQuota(1);
  await player.storeLocally({ "settings.toml": "render_scale = 0.25" });
  await player.fillLocalStorage();
  await toTitle(player);
  const { challenge } = await finishRound(player);
  await player.complaint("storage is full");
  await player.until(showsMenu);
  await player.rest();
  await player.press(RESULTS_TO_REPLAYS);
  const replay = await download(player, () => player.press(SAVE_FIRST_REPLAY));
  assert.equal(replay.name, `0001-${challenge}.replay`);
  assert.deepEqual(await player.stored(), {});

  await player.setQuota(undefined);
  await eventually("the round", async () => replaysIn(await player.stored()).length > 0);
  await toTitle(player);
  // Only a card with a record has Watch there.
  await player.press(`${TO_FIRST_CARD} ArrowDown Enter`);
  await player.expect("state", (state) => state.replay > 3);
  await page.setInputFiles("#file", { ...replay, name: "<b>mine.replay" });
  await player.expect("state", (state) => state.replay !== null && state.replay < 2);
  await page.setInputFiles("#file", { ...replay, buffer: replay.buffer.subarray(0, 99) });
  await player.complaint(`${replay.name}: the file is cut short`);
});

test("a round's replay is listed after a reload, and is saved, deleted and opened again", async (t) => {
  const player = await Player.open(t, SMALL);
  const { page } = player;
  await toTitle(player);
  const { challenge } = await finishRound(player);
  const name = `0001-${challenge}.replay`;
  await becomes(async () => replaysIn(await player.stored()), [`replays/${name}`]);
  await becomes(async () => roundsIn(await player.stored()).length, 1);
  const before = await player.stored();

  await toTitle(player);
  const replay = await download(player, () => player.press(`${TO_REPLAYS} ${SAVE_FIRST_REPLAY}`));
  assert.deepEqual([replay.name, replay.buffer.toString()], [name, before[`replays/${name}`]]);
  await player.press("Enter ArrowUp ArrowRight Enter ArrowRight Enter");
  await becomes(async () => replaysIn(await player.stored()), []);

  await toTitle(player);
  assert.deepEqual(replaysIn(await player.stored()), []);
  assert.deepEqual(roundsIn(await player.stored()), roundsIn(before));
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    player.press(`${TO_REPLAYS} ArrowRight Enter`),
  ]);
  await picker.setFiles(replay);
  await player.expect("state", (state) => state.replay > 0);
  assert.deepEqual(faults(player), []);
});

test("Delete asks, however it is pressed twice", async (t) => {
  const old = await firstRelease();
  const player = await Player.open(t, { viewport: { width: 390, height: 664 }, hasTouch: true });
  const { page } = player;
  await player.storeLocally({ ...old, "settings.toml": "render_scale = 0.25" });
  await toTitle(player);
  const kept = async () => {
    await player.rest();
    return page.evaluate(() => page.paths().filter((path) => path.endsWith(".replay")).length);
  };
  const all = replaysIn(old);
  const [firstRow, remove, yes] = [
    [200, 110],
    [320, 284],
    [290, 390],
  ];

  await player.press(`${TO_REPLAYS} Enter ArrowUp ArrowRight Enter Enter Enter Enter`);
  assert.equal(await kept(), all.length);
  await page.mouse.dblclick(...remove);
  assert.equal(await kept(), all.length);
  await page.mouse.dblclick(...yes);
  assert.equal(await kept(), all.length - 1);

  await player.tap(...firstRow);
  // Sent together, since a busy machine would spread them beyond a double tap.
  await Promise.all([page.touchscreen.tap(...remove), page.touchscreen.tap(...remove)]);
  assert.equal(await kept(), all.length - 1);
  await player.tap(...yes);
  await becomes(async () => replaysIn(await player.stored()), all.slice(0, -2));
  assert.deepEqual(player.complaints, []);

  await player.tap(...firstRow);
  await player.tap(...remove);
  await player.tap(...remove);
  assert.equal(await kept(), all.length - 2);
});

test("a gamepad leaves the page's dialog, and watches a replay from the list", async (t) => {
  const player = await Player.open(t, SMALL);
  const { page } = player;
  const [A, B, UP, DOWN, RIGHT] = [0, 1, 12, 13, 15];
  const push = async (...buttons) => {
    for (const button of buttons) {
      for (const pressed of [true, false]) {
        const state = { pressed, value: Number(pressed) };
        await page.evaluate(([nth, state]) => pad.buttons.splice(nth, 1, state), [button, state]);
        await player.rest(1);
      }
    }
  };
  await player.storeLocally({ ...(await firstRelease()), "settings.toml": "render_scale = 0.25" });
  await page.addInitScript(plugInPad);
  await toTitle(player);
  await push(DOWN, DOWN, A, UP, RIGHT, A);
  await page.locator("#ask").waitFor();
  await push(B);
  await page.locator("#ask").waitFor({ state: "hidden" });
  // The game has heard B too, and gone back to the title.
  await push(A, DOWN, DOWN, DOWN, A, A);
  await player.expect("state", (state) => state.replay > 0);
  assert.deepEqual(player.complaints, []);
});
