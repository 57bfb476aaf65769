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

// Resolves to an instance of the WebAssembly in a part. Its code is compiled while
// its initial memory is still arriving. instantiateStreaming would keep the memory's
// bytes for good, and leave copies of the rest that a resting game never has collected.
async function loadProgram(part, imports, onProgress) {
  const file = new Uint8Array(part.bytes);
  let received = 0;
  let reportedAt = performance.now();
  let compiled;
  try {
    await beginDownload(part, "default")((chunk) => {
      file.set(chunk, received);
      received += chunk.length;
      if (performance.now() - reportedAt >= PROGRESS_EVERY_MS) {
        reportedAt = performance.now();
        onProgress(received / part.bytes);
      }
      if (received < part.codeBytes || compiled) return;
      compiled = WebAssembly.instantiate(file.subarray(0, part.codeBytes), imports);
      compiled.catch(() => {}); // it is awaited below
    });
    if (received < part.bytes) throw new Error("the file is cut off");
    const { instance } = await compiled;
    new Uint8Array(instance.exports.mem.buffer).set(file.subarray(-part.memoryBytes));
    return instance;
  } catch (error) {
    await dropIfDamaged(part);
    throw error;
  } finally {
    file.buffer.transfer?.(0); // frees it at once
  }
}
