// The script of the AI's worker. It loads the program in worker/, and does for
// it, as self.twenty48worker, what is easier in JavaScript. The first message is
// the configuration, and the others are the program's.

const STALL_MS = 30000;

// Begins to fetch a part. The function that it returns passes the bytes to
// onChunk as they come.
function beginDownload(part, cache) {
  const aborter = new AbortController();
  const opened = openPart(part, { cache, signal: aborter.signal });
  opened.catch(() => {}); // whoever reads is told
  return async (onChunk) => {
    let timer;
    const stayAlive = () => {
      clearTimeout(timer);
      timer = setTimeout(() => aborter.abort(new Error("the download has stalled")), STALL_MS);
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
      clearTimeout(timer);
    }
  };
}

async function loadProgram(part, imports) {
  const program = new Uint8Array(part.bytes);
  let received = 0;
  try {
    await beginDownload(part, "default")((chunk) => {
      program.set(chunk, received);
      received += chunk.length;
      postMessage({ progress: received / part.bytes });
    });
    return (await WebAssembly.instantiate(program, imports)).instance;
  } catch (error) {
    await dropIfDamaged(part);
    throw error;
  }
}

async function start({ program, model, needsModel }) {
  const waiting = [];
  onmessage = ({ data }) => waiting.push(data);
  const go = new Go();
  const loaded = loadProgram(program, go.importObject);
  let earlyModel = needsModel && beginDownload(model, "default");
  self.twenty48worker = {
    afterTurn,
    modelBytes: model.bytes,
    downloadModel(anew, onChunk) {
      const read = earlyModel || beginDownload(model, anew ? "reload" : "default");
      earlyModel = null;
      return read(onChunk);
    },
    dropDamagedModel: () => dropIfDamaged(model),
    send: (message) => postMessage(message),
    listen: (receive) => afterTurn(() => {
      onmessage = ({ data }) => receive(data);
      waiting.splice(0).forEach((data) => receive(data));
      postMessage({ started: true });
    }),
  };
  const instance = await loaded;
  await new Promise(afterTurn);
  await go.run(instance);
  throw new Error("its program has stopped");
}

onmessage = ({ data }) => start(data).catch((error) => postMessage({ failure: error.message }));
