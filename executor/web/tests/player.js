// Plays the site in headless Chromium.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { chromium } from "playwright-core";
import { Server } from "./server.js";

/** It only keeps a failure from hanging. */
const PATIENCE = Number(process.env.QUARREL_PATIENCE ?? 400_000);

/** The gym's board is hit from the start with the view this many degrees up. */
export const BOARD_PITCH = 2.2;
export const isLocked = () => document.pointerLockElement !== null;
export const showsMenu = () => window.isInMenu;

/** On every tick, the game tells the page whether a menu is open. */
function watchTicks() {
  let watched;
  window.ticks = 0;
  Object.defineProperty(window, "page", {
    get: () => watched,
    set(page) {
      const { openedFile } = page;
      watched = page;
      page.openedFile = (isInMenu) => {
        Object.assign(window, { isInMenu, ticks: ticks + 1 });
        return openedFile(isInMenu);
      };
    },
  });
}

export async function eventually(what, attempt) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(50)) {
    const found = await attempt();
    if (found) {
      return found;
    }
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** Waits until `look` gives `expected`, and shows the difference if it never does. */
export async function becomes(look, expected) {
  await eventually(look, async () => isDeepStrictEqual(await look(), expected)).catch(async () =>
    assert.deepEqual(await look(), expected),
  );
}

/** Gives `window.pad`, which a test moves. */
export function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const axes = [0, 0, 0, 0];
  window.pad = { id: "pad", index: 0, connected: true, mapping: "standard", axes, buttons };
  navigator.getGamepads = () => [structuredClone(window.pad)];
}

export const launchOptions = (flags = []) => ({
  executablePath: execSync("command -v chromium").toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
  ignoreDefaultArgs: ["--disable-back-forward-cache"],
  // With a display named, software WebGL asks it for a context, and fails if it is not there.
  env: { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined },
});

export const launch = (flags) => chromium.launch(launchOptions(flags));

export class Player {
  events = [];
  complaints = [];
  seen = 0;

  /** In a browser of its own, which closes when the test `t` ends. */
  static async open(t, device = {}, flags = []) {
    const browser = await launch(flags);
    t.after(() => browser.close());
    return Player.join(t, browser, device);
  }

  /** With a server and a storage of its own. `site` is one of those in `server.js`. */
  static async join(t, browser, device = {}, site = undefined) {
    const server = await Server.open(site);
    const context = await browser.newContext({ viewport: { width: 400, height: 240 }, ...device });
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(watchTicks);
    t.after(() => context.close().finally(() => server.close()));
    return new Player(server, await context.newPage());
  }

  constructor(server, page) {
    // `frame` is where the game is.
    Object.assign(this, { server, page, frame: page.mainFrame() });
    // Playwright takes a moment to begin catching these.
    page.on("filechooser", () => {});
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("console", (message) => {
      const text = message.text();
      if (text.startsWith('{"t"')) {
        this.events.push(JSON.parse(text));
      } else if (
        /error|warning|invalid/i.test(`${message.type()} ${text}`) &&
        !/GPU stall/.test(text)
      ) {
        this.complaints.push(text);
      }
    });
  }

  async newTab() {
    return new Player(this.server, await this.page.context().newPage());
  }

  /** Gives the page's message, which is empty once the game can start. */
  async loaded() {
    // A busy machine can look like a stall.
    await this.frame.locator("#progress").waitFor({ state: "attached" });
    await this.frame.locator("#progress").waitFor({ state: "hidden" });
    return this.frame.textContent("#status");
  }

  async visit(query) {
    await this.page.goto(this.server.address(query));
    return this.loaded();
  }

  async start(query) {
    await this.visit(query);
    await this.clickStart();
  }

  async clickStart() {
    this.seen = this.events.length;
    if (await this.loaded()) {
      throw new Error(await this.frame.innerText("#cover"));
    }
    await this.frame.click("#start");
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

  /** Lets the game run for so many ticks, in a menu too. The usual number outlasts a double click. */
  async rest(count = 40) {
    await this.until((due) => ticks > due, count + (await this.frame.evaluate(() => ticks)));
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(x, y);
    await this.rest();
  }

  /** Playwright's own touches cannot be held. */
  touch(type, ...touchPoints) {
    return this.tell("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Sends a command of the DevTools protocol. */
  async tell(command, parameters) {
    this.devTools ??= this.page.context().newCDPSession(this.page);
    return (await this.devTools).send(command, parameters);
  }

  /** On a slow machine, the click on Start can be too old for a lock by the time the game asks. */
  async lockPointer() {
    await this.state();
    if (!(await this.frame.evaluate(isLocked))) {
      await this.page.mouse.click(200, 150);
    }
    await this.until(isLocked);
  }

  complaint(words) {
    return eventually(words, () => this.complaints.find((text) => text.includes(words)));
  }

  until(check, argument) {
    return eventually(check, () => this.frame.evaluate(check, argument));
  }

  /** The text of each file in the database, by its path within the profile. */
  stored() {
    return this.frame.evaluate(async () => {
      const answer = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await answer(indexedDB.open("quarrel"));
      const store = database.transaction("files").objectStore("files");
      const [paths, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
      database.close();
      const entry = (path, nth) => [path.slice(8), new TextDecoder().decode(files[nth])];
      return Object.fromEntries(paths.map(entry));
    });
  }

  /** Stores files as the first release did, by their paths within the profile. */
  async storeLocally(files) {
    await this.page.goto(this.server.addPage("blank.html", ""));
    await this.page.evaluate((files) => {
      for (const [name, text] of Object.entries(files)) {
        localStorage.setItem(`quarrel/${name}`, text);
      }
    }, files);
  }

  fillLocalStorage() {
    return this.frame.evaluate(() => {
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
          localStorage.setItem(size, "x".repeat(size));
        } catch {}
      }
    });
  }

  /** Limits the database, or frees it. Chromium goes by a larger limit for a while after it is cut. */
  setQuota(quotaSize) {
    return this.tell("Storage.overrideQuotaForOrigin", { origin: this.server.origin, quotaSize });
  }
}
