// Serves the site on loopback.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const BUILT = process.env.QUARREL_SITE
  ? pathToFileURL(`${process.env.QUARREL_SITE}/`)
  : new URL("../../../dist/web/", import.meta.url);
const SOURCE = new URL("../site/", import.meta.url);
/** Hosts put a game in a folder. */
const FOLDER = "/any/folder/";
const TYPES = { html: "text/html", js: "text/javascript", css: "text/css" };

const readFrom = (folder, name) => readFile(new URL(name, folder)).catch(() => undefined);

/** What `cargo xtask web` wrote. */
export const builtSite = (name) => readFrom(BUILT, name);

/** The page round `bare-glue.js`. It loads at once, and a test can make the game's calls itself. */
export function barePage(name) {
  const contents = { glue: "bare-glue.js", game: "game-0.bin", font: "font-0.bin", bytes: 1000 };
  const made = {
    "contents.json": Buffer.from(JSON.stringify(contents)),
    "game-0.bin": gzipSync("\0asm".padEnd(1000, "game")),
    "font-0.bin": gzipSync("ttcf".padEnd(1000, "font")),
    "icon.png": Buffer.alloc(0),
  };
  return made[name] ?? readFrom(name === contents.glue ? import.meta.url : SOURCE, name);
}

export class Server {
  /** By the start of a file's name: `(response, body)`, to answer in place of the server. */
  answers = new Map();

  static async open(site = builtSite) {
    const server = new Server();
    server.http = createServer(async (request, response) => {
      const path = new URL(request.url, "http://site").pathname;
      const name = path.replace(FOLDER, "/").slice(1) || "index.html";
      const body = await site(name);
      const file = name.split("/").pop();
      response.setHeader(
        "content-type",
        TYPES[name.split(".").pop()] ?? "application/octet-stream",
      );
      const [, answer] = [...server.answers].find(([start]) => file.startsWith(start)) ?? [];
      if (answer) {
        answer(response, body);
      } else {
        response.writeHead(body ? 200 : 404).end(body);
      }
    });
    await once(server.http.listen(0, "127.0.0.1").unref(), "listening");
    server.origin = `http://127.0.0.1:${server.http.address().port}`;
    return server;
  }

  /** The game's page, with its events written to the console. */
  address(query = "") {
    return `${this.origin}${FOLDER}?events&${query}`;
  }

  /** Gives the address of another page on this server. */
  addPage(name, html) {
    this.answers.set(name, (response) => response.end(`<link rel=icon href=data:,>${html}`));
    return `${this.origin}/${name}`;
  }

  close() {
    this.http.close();
    this.http.closeAllConnections();
  }
}
