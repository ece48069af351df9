import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { Player } from "./player.js";

const isLocked = () => document.pointerLockElement !== null;
const showsMenu = () => !document.getElementById("show-replays").hidden;
/** The gym's board is hit from the start with the view this many degrees up. */
const BOARD_PITCH = 2.2;

function listenToTheSound() {
  const copy = AudioBuffer.prototype.copyToChannel;
  window.loudest = 0;
  AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
    window.loudest = samples.reduce((most, sample) => Math.max(most, sample), window.loudest);
    copy.call(this, samples, ...rest);
  };
}

test("keyboard and mouse score, and a lost pointer or a hidden tab pauses", async (t) => {
  // The mouse must turn the view as far on a dense screen as on any other.
  const player = await Player.open(t, { deviceScaleFactor: 1.5 }, [
    "--force-device-scale-factor=1.5",
  ]);
  const { page } = player;
  await page.addInitScript(listenToTheSound);
  await player.start("level=gym");
  await player.expect("ready");
  await player.until(isLocked);
  await page.mouse.move(200, 150);
  const { look } = await player.state();
  await page.mouse.move(200 + look[0] / 0.08, 150 + (look[1] - BOARD_PITCH) / 0.08);
  assert.ok(Math.abs((await player.state()).look[1] - BOARD_PITCH) < 0.2);
  await page.mouse.down();
  await player.expect("state", (state) => state.power === 1);
  await page.mouse.up();
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  const hit = await player.expect("hit");
  assert.deepEqual([hit.target, hit.points], ["board", 1]);
  await player.until(() => window.loudest > 0.25);
  await page.keyboard.down("w");
  await player.expect("state", (state) => state.velocity[2] > 4);
  await page.keyboard.up("w");

  await page.evaluate(() => document.exitPointerLock());
  await player.expect("pause");
  // Each step wakes the game between two of the menu's slow frames.
  await page.mouse.move(390, 20, { steps: 60 });
  await page.mouse.click(390, 20);
  await player.expect("resume");
  await player.until(isLocked);
  assert.equal((await player.state()).crossbow, "idle");

  await page.evaluate(() => {
    // The engine ticks on any event. Have none due until the window library hears of the hiding,
    // so that the game frees the pointer inside that library's handler.
    const frozen = performance.now();
    performance.now = () => frozen;
    document.dispatchEvent(new Event("visibilitychange"));
    document.querySelector("canvas").addEventListener("focus", () => {
      delete performance.now;
      while (performance.now() < frozen + 100) {}
    });
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.expect("pause");
  await player.until(() => document.pointerLockElement === null);
  assert.deepEqual(player.complaints, []);
});

test("two fingers at once score on a phone, whose canvas has every pixel", async (t) => {
  const [width, height] = [740, 360];
  const phone = {
    viewport: { width, height },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  };
  const player = await Player.open(t, phone, ["--force-device-scale-factor=2"]);
  const { page } = player;
  await page.addInitScript(() =>
    localStorage.setItem("quarrel/settings.toml", "render_scale = 0.25"),
  );
  await player.visit("level=gym");
  await page.tap("#start");
  await player.expect("ready");
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await page.touchscreen.tap(400, 150);
  await player.state();

  const look = { id: 1, x: 400, y: 150 };
  const draw = { id: 2, x: width - 148, y: height - 64 };
  const fire = { id: 3, x: width - 56, y: height - 156 };
  await touch("touchStart", look);
  await touch("touchStart", look, draw);
  look.y -= BOARD_PITCH / 0.2;
  await touch("touchMove", { ...look, y: 100 }, draw);
  await touch("touchMove", look, draw);
  await player.expect("state", (state) => state.power === 1);
  await touch("touchStart", look, draw, fire);
  const hit = await player.expect("hit");
  assert.deepEqual([hit.target, hit.points], ["board", 1]);

  const canvas = () => page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
  assert.deepEqual(await canvas(), [2 * width, 2 * height]);
  await page.setViewportSize({ width: 360, height: 500 });
  await player.state();
  assert.deepEqual(await canvas(), [720, 1000]);
  assert.deepEqual(player.complaints, []);
});

test("a round is found after a reload, and its replay is saved and opened", async (t) => {
  const player = await Player.open(t, { viewport: { width: 260, height: 200 } });
  const { page } = player;
  const firstCard = "ArrowDown Enter Enter";
  await player.start();
  await player.until(showsMenu);
  await player.press(`${firstCard} Enter`);
  const { challenge } = await player.expect("round");

  await player.start();
  await player.until(showsMenu);
  // Only a card with a record has Watch there.
  await player.press(`${firstCard} ArrowRight Enter`);
  await player.expect("state", (state) => state.replay > 0);

  await page.click("#show-replays");
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#kept button")]);
  assert.equal(saved.suggestedFilename(), `0001-${challenge}.replay`);
  const buffer = await readFile(await saved.path());
  await player.expect("state", (state) => state.replay > 3);
  await page.setInputFiles("#file", { name: "<b>mine.replay", mimeType: "text/plain", buffer });
  await player.expect("state", (state) => state.replay !== null && state.replay < 2);
  assert.deepEqual(player.complaints, []);
  await page.setInputFiles("#file", {
    name: "half.replay",
    mimeType: "text/plain",
    buffer: buffer.subarray(0, 99),
  });
  await player.complaint("half.replay: the file is cut short");
});

test("a gamepad plays, settings last, and full storage is reported", async (t) => {
  const player = await Player.open(t);
  const { page } = player;
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = {
      id: "pad",
      index: 0,
      connected: true,
      mapping: "standard",
      axes: [0, 0, 0, 0],
      buttons,
    };
    navigator.getGamepads = () => [structuredClone(window.pad)];
  });
  const raiseSensitivity = "Escape ArrowDown ArrowDown ArrowDown Enter ArrowDown ArrowRight";
  await player.start("level=gym&lang=zh-CN");
  await player.state();
  await page.evaluate(() => window.pad.axes.splice(1, 1, -1));
  await player.expect("state", (state) => state.velocity[2] > 4);
  await page.evaluate(() => window.pad.axes.fill(0));
  await player.state();
  await player.press(raiseSensitivity);
  await player.until(() =>
    localStorage["quarrel/settings.toml"]?.includes("mouse_sensitivity = 0.085"),
  );

  await page.evaluate(() => localStorage.setItem("quarrel/settings.toml", "full_screen = true"));
  await player.start("level=gym");
  await player.until(() => document.fullscreenElement !== null);
  await player.state();
  assert.deepEqual(player.complaints, []);
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {}
    }
  });
  await player.press(raiseSensitivity);
  await player.complaint("the settings were not saved: the browser's storage is full");
  assert.equal(
    await page.evaluate(() => localStorage["quarrel/settings.toml"]),
    "full_screen = true",
  );
});

test("no WebGL2, a failed download and a wrong address each get a message", async (t) => {
  const bare = await Player.open(t, {}, ["--disable-3d-apis"]);
  assert.match(await bare.visit(), /needs WebGL2/);
  const player = await Player.open(t);
  assert.match(await player.visit("level=vally"), /could not start/);
  assert.match(await player.page.textContent("#detail"), /no level has this name/);
  const half = async (route) =>
    route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 99_999) });
  for (const fault of [(route) => route.abort(), (route) => route.fulfill({ status: 404 }), half]) {
    await player.page.route("**/game-*", fault, { times: 1 });
    assert.match(await player.visit(), /could not be downloaded/);
  }
});
