// The script of the AI's worker. It loads the program in worker/, and does for
// it, as self.twenty48worker, what is easier in JavaScript. The first message is
// the configuration, and the others are the program's.

import "wasm_exec"; // Go's own script, which defines the class Go
import { download, loadProgram } from "./download.js";
import { dropIfDamaged } from "./parts.js";
import { afterTurn } from "./turns.js";

async function start({ program, modelBytes }) {
  const waiting = [];
  onmessage = ({ data }) => waiting.push(data);
  const go = new Go();
  self.twenty48worker = {
    afterTurn,
    modelBytes,
    downloadModel: async (size, anew, onChunk) => download(await locateModel(size), anew ? "reload" : "default", onChunk),
    dropDamagedModel: async (size) => dropIfDamaged(await locateModel(size)),
    send: (message) => postMessage(message),
    listen: (receive) => afterTurn(() => {
      onmessage = ({ data }) => receive(data);
      waiting.splice(0).forEach((data) => receive(data));
      postMessage({ started: true });
    }),
  };
  const instance = await loadProgram(program, go.importObject, (progress) => postMessage({ progress }));
  await new Promise(afterTurn);
  await go.run(instance);
  throw new Error("its program has stopped");
}

// Resolves to the part for a size such as "3x4", or for "endgame". The page is asked,
// since only it can read a part that has no address.
function locateModel(size) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ modelFor: size }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data.failure ? reject(new Error(data.failure)) : resolve(data));
  });
}

onmessage = ({ data }) => start(data).catch((error) => postMessage({ failure: error.message }));
