// The script of the AI's worker. It loads the program in worker/, and does for
// it, as self.twenty48worker, what is easier in JavaScript. The first message is
// the configuration, and the others are the program's.

async function start({ program, model, needsModel }) {
  const waiting = [];
  onmessage = ({ data }) => waiting.push(data);
  const go = new Go();
  const loaded = loadProgram(program, go.importObject, (progress) => postMessage({ progress }));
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
