// Fetches the game and its font. They are compressed beforehand, so that the download is small
// from any server.

import { expectMore, expectNoMore } from "./cover.js";

/** What each kind of file can begin with. */
const GZIP = ["\x1f\x8b"];
const WASM = ["\0asm"];
const FONT = ["ttcf", "OTTO", "true", "\0\x01\0\0"];
/** About what gzip makes of our files. It only moves the bar. */
const PACKED_SHARE = 0.4;

/** @type {(bytes: Uint8Array, marks: string[]) => boolean} */
const beginsWith = (bytes, marks) =>
  marks.some((mark) => String.fromCharCode(...bytes.subarray(0, mark.length)) === mark);

/**
 * The browser's reasons are in English, so the page shows only the file's name.
 * @template T
 * @param {string} name
 * @param {(address: string) => Promise<T>} load
 */
const named = (name, load) =>
  load(new URL(name, document.baseURI).href).catch((cause) => {
    console.info(name, cause);
    const status = cause instanceof Response ? `: ${cause.status}` : "";
    throw new Error(name.split("?")[0] + status);
  });

/** @param {string} address */
async function get(address) {
  const response = await fetch(address);
  if (!response.ok) {
    throw response;
  }
  expectMore();
  return response;
}

/**
 * Some hosts send a packed file with `Content-Encoding: gzip`, and the browser unpacks it. Others
 * pack it again under the same header. So only the bytes tell whether it is still packed.
 * @param {string} address
 * @param {string[]} marks
 * @param {(packedBytes: number) => void} count
 */
async function unpack(address, marks, count) {
  /** @type {number | undefined} */
  let weight;
  const counter = new TransformStream({
    transform(chunk, output) {
      weight ??= beginsWith(chunk, marks) ? PACKED_SHARE : 1;
      count(chunk.length * weight);
      expectMore();
      output.enqueue(chunk);
    },
  });
  const collect = async (/** @type {ReadableStream | undefined} */ stream) =>
    new Uint8Array(await new Response(stream).arrayBuffer());
  let bytes = await collect((await get(address)).body?.pipeThrough(counter));
  if (beginsWith(bytes, GZIP)) {
    bytes = await collect(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
  }
  // A host may answer for a missing file with a page.
  if (!beginsWith(bytes, marks)) {
    throw new Error("it is another kind of file");
  }
  return bytes;
}

/** @param {(share: number) => void} onProgress */
export async function download(onProgress) {
  /** @type {Record<"glue" | "game" | "font", string> & { bytes: number }} */
  const contents = await named(`contents.json?${Date.now()}`, async (address) =>
    (await get(address)).json(),
  );
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    onProgress(Math.min(received / contents.bytes, 1));
  };
  const [glue, game, font] = await Promise.all([
    named(contents.glue, (address) => import(address)),
    named(contents.game, (address) => unpack(address, WASM, count)),
    named(contents.font, (address) => unpack(address, FONT, count)),
  ]);
  expectNoMore();
  return { glue, game, font };
}
