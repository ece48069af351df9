// The loading screen on hosts and connections of each kind, without the game.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import { gzipSync } from "node:zlib";
import { becomes, eventually, launch, Player } from "./player.js";
import { barePage } from "./server.js";

const browser = await launch();
after(() => browser.close());
const open = (t, device = {}) => Player.join(t, browser, device, barePage);

const GZIP = { "content-encoding": "gzip" };

test("the files arrive whole whether a host marks them as gzip, or packs them again", async (t) => {
  const player = await open(t);
  for (const pack of [(body) => body, gzipSync]) {
    const answer = (response, body) => response.writeHead(200, GZIP).end(pack(body));
    player.server.answers.set("game-", answer).set("font-", answer);
    assert.equal(await player.visit(), "");
    assert.deepEqual(
      await player.page.evaluate(() => [gameBytes, page.font().length]),
      [1000, 1000],
    );
  }
});

test("no WebGL2, and each kind of failed download, gets a message", async (t) => {
  const player = await open(t);
  const faults = [
    (response) => response.destroy(),
    (response) => response.writeHead(404).end(),
    (response) => response.end("<h1>No such page</h1>"),
    (response, body) => response.end(body.subarray(0, 20)),
  ];
  for (const file of ["contents.json", "game-0.bin", "font-0.bin"]) {
    for (const fault of faults) {
      player.server.answers = new Map([[file, fault]]);
      assert.match(await player.visit(), /could not be downloaded/, `${file} ${fault}`);
      assert.ok((await player.page.textContent("#detail")).startsWith(file));
    }
  }
  await player.page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  assert.match(await player.visit(), /needs WebGL2/);
});

test("a stall in any file gets a message and Try again, which go if it recovers", async (t) => {
  const player = await open(t);
  const { page, server } = player;
  await page.clock.install();
  const stall = async (file) => {
    let finish;
    server.answers.set(file, (response, body) => {
      server.answers.clear();
      response.write(body.subarray(0, 9));
      finish = () => response.end(body.subarray(9));
    });
    await page.goto(server.address(), { waitUntil: "commit" });
    await eventually(`a request for ${file}`, () => finish);
    await eventually(`word of a stall in ${file}`, async () => {
      await page.clock.fastForward(21_000);
      return /stalled/.test(await page.textContent("#status"));
    });
    return finish;
  };
  for (const file of ["files.js", "contents.json", "bare-glue.js", "game-"]) {
    await stall(file);
    await page.click("text=/^Try again$/");
    await page.locator("#start").waitFor();
  }
  (await stall("font-"))();
  assert.equal(await player.loaded(), "");
  await page.clock.fastForward(60_000);
  assert.deepEqual([await page.isVisible("#reload"), await player.loaded()], [false, ""]);
});

test("the page follows the game's language, and begins the next visit in it", async (t) => {
  const player = await open(t, { locale: "en-GB" });
  const { page } = player;
  const start = async (query) => (await player.visit(query)) || page.textContent("#start");
  assert.equal(await start(), "Click to start");
  await player.clickStart();
  await page.evaluate(() => {
    page.askForFile();
    page.crash("");
  });
  await page.evaluate(() => page.setLanguage("zh-CN"));
  const english = async () =>
    (await page.textContent("body")).replace(/QUARREL|\.zip|\.replay/g, "").match(/[a-z]+/gi);
  await becomes(english, null);
  assert.equal(await page.getAttribute("html", "lang"), "zh-CN");

  assert.equal(await start(), "点击开始");
  assert.equal(await start("lang=EN-us"), "Click to start");
  await page.evaluate(() => page.setLanguage("en"));
  assert.equal(await start(), "点击开始");
  await page.evaluate(() => page.setLanguage("en"));
  assert.equal(await start("lang=zh"), "点击开始");
  assert.equal(await start(), "Click to start");
});
