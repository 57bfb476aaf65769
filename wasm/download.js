// Reading a part to its end, for the page and for the AI's worker alike.

const STALL_SECONDS = 30;
const PROGRESS_EVERY_MS = 100; // each report costs a frame

// Begins to fetch a part. The function that it returns passes the bytes to
// onChunk as they come.
function beginDownload(part, cache) {
  const aborter = new AbortController();
  const opened = openPart(part, { cache, signal: aborter.signal });
  opened.catch(() => {}); // whoever reads is told
  return async (onChunk) => {
    let timer;
    const stayAlive = () => {
      clearInterval(timer);
      // Counting ticks leaves out the time for which a phone has put the page to sleep.
      let seconds = 0;
      timer = setInterval(() => ++seconds === STALL_SECONDS && aborter.abort(new Error("the download has stalled")), 1000);
    };
    try {
      stayAlive();
      const reader = (await opened).getReader();
      for (let chunk; !(chunk = await reader.read()).done; stayAlive()) {
        onChunk(chunk.value);
        await new Promise(afterTurn); // chunks that are there already would come without a break
      }
    } catch (error) {
      aborter.abort();
      throw error;
    } finally {
      clearInterval(timer);
    }
  };
}

// Resolves to an instance of a program, which internal/build/site/program.go describes.
// Its code is compiled while its memory is still arriving.
async function loadProgram({ code, memory }, imports, onProgress) {
  let received = 0;
  let reportedAt = performance.now();
  const count = (bytes) => {
    received += bytes;
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    onProgress(received / (code.bytes + memory.bytes));
  };
  const initial = new Uint8Array(memory.bytes);
  try {
    const response = await obtainCode(code, count);
    const [{ instance }] = await Promise.all([
      WebAssembly.instantiateStreaming(response, imports),
      readWhole(memory, (chunk, at) => {
        initial.set(chunk, at);
        count(chunk.length);
      }),
    ]);
    new Uint8Array(instance.exports.mem.buffer).set(initial);
    return instance;
  } catch (error) {
    await Promise.all([code, memory].map(dropIfDamaged));
    throw error;
  } finally {
    initial.buffer.transfer?.(0); // frees it at once
  }
}

// Resolves to a response that holds a program's code, once all of that is in the browser.
async function obtainCode(code, count) {
  if (await isServedAsKept(code)) {
    discardPreloaded(code);
    return fetch(code.url);
  }
  const chunks = [];
  await readWhole(code, (chunk) => {
    chunks.push(chunk);
    count(chunk.length);
  });
  await keeping.get(code.url);
  return (await isServedAsKept(code)) ? fetch(code.url) : new Response(streamOf(chunks), { headers: WASM_HEADERS });
}

// Passes each chunk of a part to onChunk, with its place.
async function readWhole(part, onChunk) {
  let at = 0;
  await beginDownload(part, "default")((chunk) => {
    onChunk(chunk, at);
    at += chunk.length;
  });
  if (at < part.bytes) throw new Error("the file is cut off");
}
