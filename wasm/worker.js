// The script of the AI's worker. It loads the program in worker/, and does for
// it, as self.twenty48worker, what is easier in JavaScript. The first message is
// the configuration, and the others are the program's.

const STALL_MS = 30000;

// Passes a file's bytes to onChunk as they come, whatever type the host gives it.
async function download(url, cache, onChunk) {
  const aborter = new AbortController();
  let timer;
  const stayAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => aborter.abort(new Error("the download has stalled")), STALL_MS);
  };
  try {
    stayAlive();
    const response = await fetch(url, { cache, signal: aborter.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; stayAlive()) {
      onChunk(part.value);
      await new Promise(afterTurn); // chunks that are there already would come without a break
    }
  } finally {
    clearTimeout(timer);
  }
}

async function downloadProgram({ wasm, wasmBytes }) {
  const program = new Uint8Array(wasmBytes);
  let received = 0;
  await download(wasm, "default", (chunk) => {
    program.set(chunk, received);
    received += chunk.length;
    postMessage({ progress: received / wasmBytes });
  });
  return program;
}

// A message to ourselves gives the event loop a turn without a timer's delay.
const turns = new MessageChannel();
const turnTakers = [];
turns.port1.onmessage = () => turnTakers.shift()();

function afterTurn(callback) {
  turnTakers.push(callback);
  turns.port2.postMessage(null);
}

async function start(config) {
  const waiting = [];
  onmessage = ({ data }) => waiting.push(data);
  self.twenty48worker = {
    afterTurn,
    modelBytes: config.modelBytes,
    downloadModel: (anew, onChunk) => download(config.model, anew ? "reload" : "default", onChunk),
    send: (message) => postMessage(message),
    listen: (receive) => (onmessage = ({ data }) => receive(data)),
  };
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await downloadProgram(config), go.importObject);
  const exited = go.run(instance); // by now the program listens
  for (const data of waiting.splice(0)) onmessage({ data });
  postMessage({ started: true });
  await exited;
  throw new Error("its program has stopped");
}

onmessage = ({ data }) => start(data).catch((error) => postMessage({ failure: error.message }));
