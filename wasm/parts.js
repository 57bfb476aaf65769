// Getting the game's large files, for the page and for the AI's worker alike.
//
// internal/build/site/part.go describes a part; in the one file, pieces take the place
// of its url. An address is made from the content, so a kept copy is never out of date.

const GZIP_FIRST_BYTE = 0x1f;
const PIECE_BYTES = 128 * 1024; // unpacked in a few milliseconds

// The copies that are on their way into the cache, by address.
const keeping = new Map();

const cacheName = (part) => `twenty48 ${new URL("..", part.url)}`;

// Resolves to null where there is no cache, as on plain-http pages.
async function openCache(part) {
  try {
    return await caches.open(cacheName(part));
  } catch {
    return null;
  }
}

const keptCopy = (cache, url) => cache?.match(url, { ignoreVary: true }).catch(() => undefined);

async function matchInCache(part) {
  try {
    return await caches.match(part.url, { cacheName: cacheName(part), ignoreVary: true });
  } catch {
    return undefined;
  }
}

// Resolves to a stream of the part's unpacked bytes. The options are fetch's.
async function openPart(part, options) {
  return unpack(part.pieces ? paced(streamOf(part.pieces)) : await fetchPart(part, options));
}

// Lets go of each piece as it is read.
const streamOf = (pieces) => new ReadableStream({
  pull: (stream) => (pieces.length > 0 ? stream.enqueue(pieces.shift()) : stream.close()),
});

// The one download both serves the caller and fills the cache.
async function fetchPart(part, options) {
  // On a first visit the cache has to be made, which the download need not wait for.
  const kept = await matchInCache(part);
  // A preloaded answer is taken even so, or the browser would hold on to it.
  if (kept && part.preloaded) takePreloaded(part, options).then(({ body }) => body.cancel()).catch(() => {});
  const answer = kept ?? (part.preloaded ? takePreloaded(part, options) : fetch(part.url, options));
  const [response, cache] = await Promise.all([answer, openCache(part)]);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  if (kept || !cache) return paced(response.body);
  const [used, copy] = paced(response.body).tee();
  keeping.set(part.url, cache.put(part.url, new Response(copy)).catch(() => {})); // a full disk costs only the play offline
  return used;
}

// index.html has asked for the part already. With any other mode or credentials,
// Safari would download it a second time. Such a request cannot leave the site.
async function takePreloaded(part, options) {
  const response = await fetch(part.url, { ...options, mode: "no-cors", credentials: "include" });
  return response.type === "opaque" ? fetch(part.url, options) : response;
}

// Passes bytes on in small pieces, with a turn of the event loop before each.
// Those that are there already would otherwise come without a break.
function paced(stream) {
  const reader = stream.getReader();
  let rest = new Uint8Array();
  return new ReadableStream({
    async pull(pieces) {
      await new Promise(afterTurn);
      while (rest?.length === 0) rest = (await reader.read()).value;
      if (!rest) return pieces.close();
      pieces.enqueue(rest.subarray(0, PIECE_BYTES));
      rest = rest.subarray(PIECE_BYTES);
    },
  });
}

// Some hosts have the browser unpack a .gz, so the first byte decides.
async function unpack(stream) {
  const [peek, whole] = stream.tee();
  const reader = peek.getReader();
  const { value: first } = await reader.read();
  reader.cancel().catch(() => {}); // the other half reports any failure
  return first?.[0] === GZIP_FIRST_BYTE ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

// For a part that could not be used: a host may have sent an error page in its place.
async function dropIfDamaged(part) {
  await keeping.get(part.url);
  const cache = await openCache(part);
  const kept = await keptCopy(cache, part.url);
  if (!kept) return;
  const digest = await crypto.subtle.digest("SHA-256", await kept.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if (!part.integrity.includes(btoa(String.fromCharCode(...new Uint8Array(digest))))) await cache.delete(part.url);
}
