// The game among the browser's own keys, buttons, history and full screen.

import assert from "node:assert/strict";
import test from "node:test";
import { eventually, Player, showsMenu } from "./player.js";

const SMALL = { viewport: { width: 260, height: 200 } };
const PAUSE_TO_CONTROLS = "ArrowDown ArrowDown ArrowRight Enter";

const settingsHave = (player, pattern) =>
  eventually(pattern, async () => pattern.test((await player.stored())["settings.toml"]));

test("the browser's keys work in menus, and Tab and the mouse's Back can be bound", async (t) => {
  const player = await Player.open(t, SMALL);
  const { page } = player;
  await page.addInitScript(() =>
    addEventListener("keydown", (event) => Object.assign(window, { lastKey: event }), true),
  );
  // Keys sent by a test reach none of the browser's shortcuts, so it asks whether they would have.
  const forBrowser = async (keys) => {
    const left = [];
    for (const key of keys) {
      await player.press(key);
      left.push(...((await page.evaluate(() => lastKey.defaultPrevented)) ? [] : [key]));
    }
    return left;
  };
  const focus = () =>
    page.evaluate(() => document.activeElement.id || document.activeElement.tagName);
  const devTools = await page.context().newCDPSession(page);
  const mouseBack = (type) =>
    devTools.send("Input.dispatchMouseEvent", { type, x: 9, y: 9, button: "back", clickCount: 1 });

  await page.goto(player.server.addPage("before.html", ""));
  await player.start("level=gym");
  await player.expect("ready");
  const shortcuts = ["F5", "F11", "Control+l", "Alt+ArrowLeft", "Meta+r", "Tab"];
  assert.deepEqual(await forBrowser(shortcuts), ["F11", "Meta+r"]);
  await player.press("Escape");
  await player.until(showsMenu);
  assert.deepEqual(await forBrowser(["ArrowLeft", ...shortcuts]), shortcuts);
  assert.equal(await focus(), "BODY");

  await player.press(`${PAUSE_TO_CONTROLS} Enter`);
  assert.equal(await focus(), "CANVAS");
  await page.evaluate(() => {
    const { wantEveryKey } = page;
    page.wantEveryKey = (isWanted) => {
      window.isBinding = isWanted;
      wantEveryKey(isWanted);
    };
  });
  await player.until(() => window.isBinding);
  assert.deepEqual(await forBrowser(["Tab"]), []);
  await settingsHave(player, /forward = \["Tab"/);
  await player.press("Enter");
  await mouseBack("mousePressed");
  await mouseBack("mouseReleased");
  await settingsHave(player, /forward = \["MouseBack"/);

  await player.press("Escape Escape");
  await player.lockPointer();
  await mouseBack("mousePressed");
  await player.expect("state", (state) => state.velocity[2] > 4);
  await mouseBack("mouseReleased");
  await player.expect("state", (state) => state.velocity[2] < 0.1);
  assert.equal(page.url(), player.server.address("level=gym"));
  assert.deepEqual(player.complaints, []);
});

test("the game comes back from the back/forward cache, with what was saved meanwhile", async (t) => {
  const player = await Player.open(t, SMALL);
  const { page, server } = player;
  // Playwright loses track of a page that comes from the cache.
  const devTools = await page.context().newCDPSession(page);
  const ask = async (check) => {
    const asked = devTools.send("Runtime.evaluate", {
      expression: `(${check})()`,
      returnByValue: true,
    });
    return (await asked.catch(() => undefined))?.result.value;
  };
  const refusals = [];
  await devTools.send("Page.enable");
  devTools.on("Page.backForwardCacheNotUsed", (refusal) => refusals.push(refusal));
  const elsewhere = server.addPage("elsewhere.html", "<title>Elsewhere</title>");
  const leaveAndReturn = async (meanwhile = () => {}) => {
    await devTools.send("Page.navigate", { url: elsewhere });
    await eventually("the other page", () => ask(() => document.title === "Elsewhere"));
    await meanwhile();
    await ask(() => history.back());
    await eventually("the game's page", () => ask(() => document.title === "Quarrel"));
    assert.deepEqual(refusals, []);
    assert.equal(await ask(() => window.isTheSamePage), true);
    assert.equal(await ask(() => document.querySelectorAll("canvas").length), 1);
  };
  const isDrawing = async () => {
    await ask(() => Object.assign(window, { drawnOn: undefined }) && undefined);
    await eventually("a frame", () =>
      ask(() => window.drawnOn === document.querySelector("canvas")),
    );
  };
  await page.addInitScript(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...parts) {
      window.drawnOn = this.canvas;
      drawElements.apply(this, parts);
    };
  });
  await player.storeLocally({ "settings.toml": "render_scale = 0.25" });
  await player.start();
  await player.until(showsMenu);
  await ask(() => Object.assign(window, { isTheSamePage: true }) && undefined);

  await leaveAndReturn(async () => {
    const other = await player.newTab();
    await other.visit("level=gym");
    await other.page.evaluate(() => page.write("quarrel/note", Uint8Array.of(1, 2)));
    await eventually("the other tab's file", async () => (await other.stored()).note);
    await other.page.close();
  });
  await eventually("word of that file", () => ask(() => page.size("quarrel/note") === 2));
  await isDrawing();
  await player.press("Enter");
  await eventually("play", async () => (await ask(showsMenu)) === false);
  await player.state();

  await leaveAndReturn();
  await eventually("the pause menu", () => ask(showsMenu));
  await player.press("Enter");
  await player.expect("resume");
  await page.keyboard.down("w");
  await player.expect("state", (state) => Math.hypot(...state.velocity) > 3);
  await isDrawing();
  assert.equal(await ask(() => document.getElementById("cover").hidden), true);
  assert.deepEqual(player.complaints, []);

  await ask(() => {
    const context = document.querySelector("canvas").getContext("webgl2");
    document.onfreeze = () => context.getExtension("WEBGL_lose_context").loseContext();
    location.assign("/elsewhere.html");
  });
  await eventually("the other page", () => ask(() => document.title === "Elsewhere"));
  await ask(() => history.back());
  await eventually("a new page, since that one has lost its graphics", () =>
    ask(() => performance.getEntriesByType("navigation")[0].type === "reload"),
  );
});

test("the setting follows the browser out of full screen, or its refusal", async (t) => {
  const player = await Player.open(t, SMALL);
  const { page } = player;
  const isFull = () => document.fullscreenElement !== null;
  await player.storeLocally({ "settings.toml": "full_screen = true" });
  // As on a machine so slow that the click on Start has lapsed by the first tick.
  await page.addInitScript(() => {
    let isActive = false;
    addEventListener("keydown", () => (isActive = true), true);
    Object.defineProperty(UserActivation.prototype, "isActive", { get: () => isActive });
  });
  await player.start("level=gym");
  await player.state();
  assert.equal(await page.evaluate(isFull), false);
  await player.press("w");
  await player.until(isFull);
  await player.state();
  await settingsHave(player, /full_screen = true/);
  // As Esc does, which a test cannot send to the browser itself.
  await page.evaluate(() => document.exitFullscreen());
  await settingsHave(player, /^(?![\s\S]*full_screen = true)/);

  await page.evaluate(() => {
    page.write("quarrel/settings.toml", new TextEncoder().encode("full_screen = true"));
  });
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  await player.visit("level=gym");
  await settingsHave(player, /full_screen = true/);
  await player.clickStart();
  await player.press("w");
  await settingsHave(player, /^(?![\s\S]*full_screen = true)/);
  assert.deepEqual(player.complaints, []);
});
