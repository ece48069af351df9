// The game on a phone: fingers, notches and the home screen.

import assert from "node:assert/strict";
import test from "node:test";
import { chromium } from "playwright-core";
import { BOARD_PITCH, launchOptions, Player } from "./player.js";
import { Server } from "./server.js";

/** Degrees a CSS pixel. */
const SENSITIVITY = 0.2;

async function inGym(t, viewport, settings = "") {
  const phone = { viewport, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const player = await Player.open(t, phone, ["--force-device-scale-factor=2"]);
  await player.storeLocally({ "settings.toml": `render_scale = 0.25\n${settings}` });
  await player.visit("level=gym");
  await player.page.tap("text=Tap to start");
  await player.expect("ready");
  await player.page.touchscreen.tap(viewport.width / 2, viewport.height / 2);
  await player.state();
  return player;
}

async function expectBoardHit(player) {
  const hit = await player.expect("hit");
  assert.deepEqual([hit.target, hit.points], ["board", 1]);
}

test("one thumb draws, aims and fires on an upright phone", async (t) => {
  const player = await inGym(t, { width: 390, height: 664 });
  const draw = { x: 330, y: 604 };
  await player.touch("touchStart", draw);
  // A browser holds back a touch's first few pixels.
  await player.touch("touchMove", { ...draw, y: 500 });
  await player.touch("touchMove", { ...draw, y: draw.y - BOARD_PITCH / SENSITIVITY });
  await player.expect("state", (state) => state.power === 1);
  const { look, crossbow } = await player.state();
  assert.ok(Math.abs(look[1] - BOARD_PITCH) < 0.2, `${look}`);
  assert.equal(crossbow, "drawing");
  await player.touch("touchEnd");
  await expectBoardHit(player);
  assert.deepEqual(player.complaints, []);
});

test("two fingers at once score on a phone, whose canvas has every pixel", async (t) => {
  const [width, height] = [740, 360];
  const player = await inGym(t, { width, height }, "fire_on_lift = false");
  const { page } = player;
  const look = { id: 1, x: 400, y: 150 };
  const draw = { id: 2, x: width - 60, y: height - 60 };
  const fire = { id: 3, x: width - 150, y: height - 118 };
  await player.touch("touchStart", look);
  await player.touch("touchStart", look, draw);
  look.y -= BOARD_PITCH / SENSITIVITY;
  await player.touch("touchMove", { ...look, y: 100 }, draw);
  await player.touch("touchMove", look, draw);
  await player.expect("state", (state) => state.power === 1);
  await player.touch("touchStart", look, draw, fire);
  await expectBoardHit(player);

  const canvas = () => page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
  assert.deepEqual(await canvas(), [2 * width, 2 * height]);
  await page.setViewportSize({ width: 360, height: 500 });
  await player.state();
  assert.deepEqual(await canvas(), [720, 1000]);
  assert.deepEqual(player.complaints, []);
});

test("the touch buttons move out of a notch's way", async (t) => {
  const [width, height] = [740, 420];
  const player = await inGym(t, { width, height });
  const insets = { left: 11, top: 7, right: 60, bottom: 70 };
  const drawsAt = async (right, bottom) => {
    await player.touch("touchStart", { x: width - 60 - right, y: height - 60 - bottom });
    const { crossbow } = await player.state();
    // A lift would shoot.
    await player.touch("touchCancel");
    return crossbow === "drawing";
  };
  assert.equal(await drawsAt(0, 0), true);

  await player.tell("Emulation.setSafeAreaInsetsOverride", { insets });
  await player.state();
  assert.deepEqual(await player.page.evaluate(() => page.safeInsets()), Object.values(insets));
  assert.equal(await drawsAt(0, insets.bottom), false);
  assert.equal(await drawsAt(insets.right, 0), false);
  assert.equal(await drawsAt(insets.right, insets.bottom), true);
  assert.deepEqual(player.complaints, []);
});

test("the site installs from a host's folder, and starts at its root", async (t) => {
  const server = await Server.open();
  // Chromium installs nothing from the private windows that the other tests use.
  const context = await chromium.launchPersistentContext("", launchOptions());
  t.after(() => context.close().finally(() => server.close()));
  const player = new Player(server, await context.newPage());
  const { page } = player;
  await page.goto(server.address("level=gym"));

  const { errors, manifest } = await player.tell("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.deepEqual(await player.tell("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  const root = new URL(".", page.url());
  assert.notEqual(root.pathname, "/");
  assert.deepEqual([manifest.startUrl, manifest.scope, manifest.id], Array(3).fill(root.href));

  const sizeOf = (src) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
  const sizes = ["192x192", "512x512"];
  assert.deepEqual(
    manifest.icons.map((icon) => icon.sizes),
    sizes,
  );
  assert.deepEqual(await Promise.all(manifest.icons.map(({ url }) => sizeOf(url))), sizes);
  assert.equal(await sizeOf(await page.getAttribute("[rel=apple-touch-icon]", "href")), sizes[0]);
  assert.deepEqual(player.complaints, []);
});
