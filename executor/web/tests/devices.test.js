// Playing with a mouse, a trackpad and a gamepad.

import assert from "node:assert/strict";
import test from "node:test";
import { BOARD_PITCH, isLocked, Player, plugInPad } from "./player.js";

/** Degrees a pixel. */
const SENSITIVITY = 0.08;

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
  await player.lockPointer();
  await page.mouse.move(200, 150);
  const { look } = await player.state();
  await page.mouse.move(200 + look[0] / SENSITIVITY, 150 + (look[1] - BOARD_PITCH) / SENSITIVITY);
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

test("a gamepad plays", async (t) => {
  const player = await Player.open(t);
  const { page } = player;
  await page.addInitScript(plugInPad);
  await player.start("level=gym");
  await player.state();
  await page.evaluate(() => window.pad.axes.splice(1, 1, -1));
  await player.expect("state", (state) => state.velocity[2] > 4);
  assert.deepEqual(player.complaints, []);
});

/** Drags the view on to the board, which draws the crossbow too, and shoots. */
async function scoreByDragging(player) {
  const { mouse } = player.page;
  const hint = player.frame.locator("#aim");
  await player.expect("ready");
  await mouse.move(100, 100);
  await hint.getByText("Click to aim").waitFor();
  await mouse.click(100, 100);
  await mouse.move(200, 150, { steps: 3 });
  await hint.getByText("Drag to aim").waitFor();
  const { look, crossbow } = await player.state();
  assert.deepEqual([look.map(Math.abs), crossbow], [[0, 0], "idle"]);
  await mouse.down();
  await mouse.move(200, 150 - BOARD_PITCH / SENSITIVITY, { steps: 3 });
  const drawn = await player.expect("state", (state) => state.power === 1);
  assert.ok(Math.abs(drawn.look[1] - BOARD_PITCH) < 0.2, `${drawn.look}`);
  await mouse.up();
  await mouse.move(50, 50);
  assert.ok(await hint.isHidden());
  await mouse.click(50, 50, { button: "right" });
  assert.equal((await player.expect("hit")).target, "board");
  await player.press("Escape");
  await player.expect("pause");
}

test("dragging aims in a frame that may not lock the pointer", async (t) => {
  const player = await Player.open(t);
  const frame = `<iframe sandbox="allow-scripts allow-same-origin" src="${player.server.address("level=gym")}"
    style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
  await player.page.goto(player.server.addPage("host.html", frame));
  [player.frame] = player.page.mainFrame().childFrames();
  await player.clickStart();
  await scoreByDragging(player);
});

/** winit reads a mouse in one of three ways, which it chooses by the browser's name. */
async function posingAs(t, userAgent) {
  const device = { userAgent, deviceScaleFactor: 2 };
  const player = await Player.open(t, device, ["--force-device-scale-factor=2"]);
  await player.page.addInitScript(() => delete Navigator.prototype.userAgentData);
  await player.storeLocally({ "settings.toml": "render_scale = 0.25" });
  return player;
}

test("a tablet's trackpad aims, with no lock and no motion from the browser", async (t) => {
  const player = await posingAs(t, "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Safari/605.1.15");
  await player.page.addInitScript(() => {
    delete Element.prototype.requestPointerLock;
    delete Document.prototype.exitPointerLock;
    delete Document.prototype.pointerLockElement;
    delete PointerEvent.prototype.getCoalescedEvents;
    Object.defineProperties(MouseEvent.prototype, {
      movementX: { value: 0 },
      movementY: { value: 0 },
    });
  });
  await player.start("level=gym");
  await scoreByDragging(player);
  assert.deepEqual(player.complaints, []);
});

test("a mouse turns the view as far in Firefox on a dense screen", async (t) => {
  const player = await posingAs(t, "Mozilla/5.0 (X11; rv:140.0) Gecko/20100101 Firefox/140.0");
  await player.start("level=gym");
  await player.lockPointer();
  await player.page.mouse.move(200, 150);
  const before = await player.state();
  await player.page.mouse.move(200, 100);
  const turn = (await player.state()).look[1] - before.look[1];
  assert.ok(Math.abs(turn - 50 * SENSITIVITY) < 0.2, `${turn}`);
});
