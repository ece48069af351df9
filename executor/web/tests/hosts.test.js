// The game from other hosts and addresses, in another language, and on Apple's graphics.

import assert from "node:assert/strict";
import test from "node:test";
import { becomes, eventually, Player } from "./player.js";

const SMALL = { viewport: { width: 200, height: 150 } };
const CHINESE = /\p{Script=Han}/u;
const PAUSE_TO_SETTINGS = "Escape ArrowDown ArrowDown Enter";

test("it plays from a host that marks its files as gzip, at a loosely written address", async (t) => {
  const player = await Player.open(t, { ...SMALL, locale: "zh-CN" });
  const marked = (response, body) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(body);
  player.server.answers.set("game-", marked).set("font-", marked);
  await player.start("level=gym&lang=en-US&quality=Low");
  await player.state();
  assert.equal(await player.page.textContent("#ask [data-say=close]"), "Close");
  assert.deepEqual(player.complaints, []);
});

test("Chinese in an English browser is Chinese throughout", async (t) => {
  const player = await Player.open(t, { ...SMALL, locale: "en-US" });
  const { page } = player;
  await player.start("level=gym");
  await player.expect("ready");
  await player.press(`${PAUSE_TO_SETTINGS} ArrowRight ArrowRight Enter ArrowDown ArrowLeft`);
  await becomes(() => page.textContent("#ask [data-say=close]"), "关闭");
  await eventually("the save", async () => /zh/.test((await player.stored())["settings.toml"]));

  assert.equal(await player.visit("level=vally"), "游戏无法启动。");
  assert.match(await page.textContent("#detail"), CHINESE);
});

test("a wrong address is explained in the language that it asks for", async (t) => {
  const player = await Player.open(t, { ...SMALL, locale: "en-US" });
  assert.match(await player.visit("level=vally"), /could not start/);
  assert.match(await player.page.textContent("#detail"), /no level has this name/);
  await player.visit("level=vally&lang=zh");
  assert.match(await player.page.textContent("#detail"), /vally.*\p{Script=Han}/u);
});

/** Apple's phones have the first extension and lack the second. */
function poseAsMetal() {
  const context = WebGL2RenderingContext.prototype;
  const { getExtension, getSupportedExtensions } = context;
  const LACKING = "OES_texture_float_linear";
  context.getSupportedExtensions = function () {
    return getSupportedExtensions.call(this).filter((name) => name !== LACKING);
  };
  context.getExtension = function (name) {
    const provokingVertexWEBGL = (vertex) => this.canvas.setAttribute("data-vertex", vertex);
    if (name === "WEBGL_provoking_vertex") {
      return { FIRST_VERTEX_CONVENTION_WEBGL: "first", provokingVertexWEBGL };
    }
    return name === LACKING ? null : getExtension.call(this, name);
  };
}

/** The picture's mean, from 0 to 255. */
async function brightness(player) {
  await player.start("level=gym&quality=high");
  await player.state();
  const picture = (await player.page.screenshot()).toString("base64");
  return player.page.evaluate(async (picture) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${picture}`)).blob(),
    );
    const pad = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pad.drawImage(image, 0, 0);
    const colours = pad
      .getImageData(0, 0, image.width, image.height)
      .data.filter((_, nth) => nth % 4 < 3);
    return colours.reduce((sum, value) => sum + value, 0) / colours.length;
  }, picture);
}

test("High is as bright on Metal, where flat varyings come from the first vertex", async (t) => {
  const player = await Player.open(t, SMALL);
  const usual = await brightness(player);
  await player.page.addInitScript(poseAsMetal);
  const onMetal = await brightness(player);
  assert.ok(usual > 50 && onMetal > 0.95 * usual, `${onMetal} against ${usual}`);
  assert.equal(await player.page.getAttribute("canvas", "data-vertex"), "first");
  assert.deepEqual(player.complaints, []);
});
