// Reading a part to its end, for the page and for the AI's worker alike.

import { WASM_HEADERS, dropIfDamaged, isServedAsKept, keeping, openPart, streamOf } from "./parts.js";
import { pause } from "./turns.js";

export const STALL_SECONDS = 30;
const PROGRESS_EVERY_MS = 100; // each report costs a frame

// Passes a part's bytes to onChunk as they come. The cache is fetch's option of that name.
export async function download(part, cache, onChunk) {
  const aborter = new AbortController();
  // Counting ticks leaves out the time for which a phone has put the page to sleep.
  let silentSeconds = 0;
  const timer = setInterval(() => ++silentSeconds === STALL_SECONDS && aborter.abort(new Error("the download has stalled")), 1000);
  try {
    const reader = (await openPart(part, { cache, signal: aborter.signal })).getReader();
    for (let chunk; !(chunk = await reader.read()).done; silentSeconds = 0) {
      onChunk(chunk.value);
      await pause(); // chunks that are there already would come without a break
    }
  } catch (error) {
    aborter.abort();
    throw error;
  } finally {
    clearInterval(timer);
  }
}

// Resolves to an instance of a program, which tools/site/program.go describes.
// Its code is compiled while its memory is still arriving. With keepsMachineCode, new code
// first goes into the cache, for isServedAsKept.
export async function loadProgram({ code, memory }, imports, onProgress, { keepsMachineCode } = {}) {
  let received = 0;
  let reportedAt = performance.now();
  const count = (bytes) => {
    received += bytes;
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    onProgress(received / (code.bytes + memory.bytes));
  };
  try {
    const chunks = (await isServedAsKept(code)) ? null : await readChunks(code, count);
    const [{ instance }, initial] = await Promise.all([
      WebAssembly.instantiateStreaming(responseWith(code, chunks, keepsMachineCode), imports),
      readChunks(memory, count),
    ]);
    let address = 0;
    for (const chunk of initial) {
      new Uint8Array(instance.exports.mem.buffer).set(chunk, address);
      address += chunk.length;
    }
    return instance;
  } catch (error) {
    await Promise.all([code, memory].map(dropIfDamaged));
    throw error;
  }
}

// Resolves to the response to compile. There are chunks if the code has just been read.
async function responseWith(code, chunks, keepsMachineCode) {
  if (!chunks) return fetch(code.url);
  if (keepsMachineCode) {
    await keeping.get(code.url);
    if (await isServedAsKept(code)) return fetch(code.url);
  }
  return new Response(streamOf(chunks), { headers: WASM_HEADERS });
}

// Resolves to a part's bytes in chunks, and tells count how many come each time.
async function readChunks(part, count) {
  const chunks = [];
  let received = 0;
  await download(part, "default", (chunk) => {
    chunks.push(chunk);
    received += chunk.length;
    count(chunk.length);
  });
  if (received < part.bytes) throw new Error("the file is cut off");
  if (received > part.bytes) throw new Error("the file is too long");
  return chunks;
}
