// Getting the game's large files, for the page and for the AI's worker alike.
//
// tools/site/part.go describes a part; page/locate.js may put pieces in the place
// of its url. An address is made from the content, so a kept copy is never out of date.

import { pause } from "./turns.js";

const GZIP_FIRST_BYTE = 0x1f;
export const WASM_HEADERS = { "Content-Type": "application/wasm" };
const PIECE_BYTES = 128 * 1024; // unpacked in a few milliseconds

// The copies that are on their way into the cache, by address.
export const keeping = new Map();

export const cacheName = (part) => `twenty48 ${new URL("..", part.url)}`;

// Resolves to null where there is no cache, as on plain-http pages.
export async function openCache(part) {
  try {
    return await caches.open(cacheName(part));
  } catch {
    return null;
  }
}

export const keptCopy = (cache, url) => cache?.match(url, { ignoreVary: true }).catch(() => undefined);

async function matchInCache(part) {
  try {
    return await caches.match(part.url, { cacheName: cacheName(part), ignoreVary: true });
  } catch {
    return undefined;
  }
}

// Chromium keeps the machine code that it makes of WebAssembly, but only if that comes
// straight from a request. So the service worker is asked, once it has the part unpacked.
// Without that, a return visit is playable after 0.54 s, and with it after 0.33 s.
export async function isServedAsKept(part) {
  const kept = part.url && navigator.serviceWorker?.controller && (await matchInCache(part));
  return kept?.url === "" && kept.headers.get("Content-Type") === WASM_HEADERS["Content-Type"]; // as fetchPart keeps it
}

// Resolves to a stream of the part's unpacked bytes. The options are fetch's.
export async function openPart(part, options) {
  return part.pieces ? unpack(paced(streamOf(part.pieces))) : fetchPart(part, options);
}

// Lets go of each piece as it is read.
export const streamOf = (pieces) => new ReadableStream({
  pull: (stream) => (pieces.length > 0 ? stream.enqueue(pieces.shift()) : stream.close()),
});

// The one download both serves the caller and fills the cache. Code is kept unpacked,
// for isServedAsKept. All else is kept packed, which halves what a first visit stores.
async function fetchPart(part, options) {
  // On a first visit the cache has to be made, which the download need not wait for.
  const kept = await matchInCache(part);
  const [response, cache] = await Promise.all([kept ?? fetch(part.url, options), openCache(part)]);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const body = paced(response.body);
  if (kept || !cache) return unpack(body);
  const isCode = part.url.endsWith(".wasm.gz");
  const [used, copy] = (isCode ? await unpack(body) : body).tee();
  const keep = async () => cache.put(part.url, isCode ? new Response(copy, { headers: WASM_HEADERS }) : new Response(await packLike(part, copy)));
  keeping.set(part.url, keep().catch(() => {})); // a full disk costs only the play offline
  return isCode ? used : unpack(used);
}

// Passes bytes on in small pieces, with turns of the event loop between them.
// Those that are there already would otherwise come without a break. The worker's
// longest pause as it starts is 27 to 45 ms with this, and 52 to 95 ms without.
function paced(stream) {
  const reader = stream.getReader();
  let rest = new Uint8Array();
  return new ReadableStream({
    async pull(pieces) {
      await pause();
      while (rest?.length === 0) rest = (await reader.read()).value;
      if (!rest) return pieces.close();
      pieces.enqueue(rest.subarray(0, PIECE_BYTES));
      rest = rest.subarray(PIECE_BYTES);
    },
  });
}

// A .gz may come unpacked: from the cache, or from a host that sends it under brotli or
// calls gzip its encoding. So the first byte decides.
async function peek(stream) {
  const [start, whole] = stream.tee();
  const reader = start.getReader();
  const { value: first } = await reader.read();
  reader.cancel().catch(() => {}); // the other half reports any failure
  return { whole, isPacked: first?.[0] === GZIP_FIRST_BYTE };
}

async function unpack(stream) {
  const { whole, isPacked } = await peek(stream);
  return isPacked ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

// Resolves to a stream that is packed if the part's file is.
async function packLike(part, stream) {
  const { whole, isPacked } = await peek(stream);
  return !isPacked && part.url.endsWith(".gz") ? whole.pipeThrough(new CompressionStream("gzip")) : whole;
}

// For a part that could not be used: a host may have sent an error page in its place.
export async function dropIfDamaged(part) {
  await keeping.get(part.url);
  const cache = await openCache(part);
  const kept = await keptCopy(cache, part.url);
  if (!kept) return;
  const content = unpack(kept.body).then((stream) => new Response(stream).arrayBuffer());
  const digest = await crypto.subtle.digest("SHA-256", await content.catch(() => new ArrayBuffer(0)));
  if (!part.integrity.includes(btoa(String.fromCharCode(...new Uint8Array(digest))))) await cache.delete(part.url);
}
