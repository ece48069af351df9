// Serves dist/web on loopback, and plays it in headless Chromium.

import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const SITE = new URL("../../../dist/web/", import.meta.url);
const TYPES = { html: "text/html", js: "text/javascript", css: "text/css" };
/** It only keeps a failure from hanging. */
const PATIENCE = 400_000;

const server = createServer(async (request, response) => {
  const name = new URL(request.url, "http://site").pathname.split("/").pop() || "index.html";
  const body = await readFile(new URL(name, SITE)).catch(() => null);
  const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
  response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");

export async function eventually(what, attempt) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(50)) {
    const found = await attempt();
    if (found) {
      return found;
    }
  }
  throw new Error(`gave up waiting for ${what}`);
}

export class Player {
  events = [];
  complaints = [];
  seen = 0;

  /** The browser closes when the test `t` ends. */
  static async open(t, device = {}, flags = []) {
    const browser = await chromium.launch({
      executablePath: execSync("command -v chromium").toString().trim(),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
      // With a display named, software WebGL asks it for a context, and fails if it is not there.
      env: { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined },
    });
    t.after(() => browser.close());
    const player = new Player();
    player.page = await browser.newPage({ viewport: { width: 400, height: 240 }, ...device });
    player.page.setDefaultTimeout(PATIENCE);
    player.page.on("pageerror", (error) => player.complaints.push(String(error)));
    player.page.on("console", (message) => {
      const text = message.text();
      if (text.startsWith('{"t"')) {
        player.events.push(JSON.parse(text));
      } else if (
        /error|warning|invalid/i.test(`${message.type()} ${text}`) &&
        !/GPU stall/.test(text)
      ) {
        player.complaints.push(text);
      }
    });
    return player;
  }

  /** Gives the page's message, which is empty once the game can start. */
  async visit(query = "") {
    await this.page.goto(`http://127.0.0.1:${server.address().port}/any/folder/?events&${query}`);
    await this.page.locator("#start:visible, #reload:visible").waitFor();
    return this.page.textContent("#status");
  }

  async start(query) {
    this.seen = this.events.length;
    if (await this.visit(query)) {
      throw new Error(await this.page.innerText("#cover"));
    }
    await this.page.click("#start");
  }

  /** The next event of this name. */
  expect(name, accepts = () => true) {
    return eventually(`${name}: ${accepts}`, () => {
      const crash = this.complaints.find((text) => /crashed/.test(text));
      if (crash) {
        throw new Error(crash);
      }
      const isIt = (event, nth) => nth >= this.seen && event.event === name && accepts(event);
      const index = this.events.findIndex(isIt);
      this.seen = Math.max(this.seen, index + 1);
      return this.events[index];
    });
  }

  /** A state written after all the input so far. */
  async state() {
    this.seen = this.events.length;
    await this.expect("state");
    return this.expect("state");
  }

  async press(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
    }
  }

  complaint(words) {
    return eventually(words, () => this.complaints.find((text) => text.includes(words)));
  }

  until(check) {
    return eventually(check, () => this.page.evaluate(check));
  }
}
