// The page's side of the AI's worker. The game calls this when the AI is first
// wanted, and gets the function through which it sends messages.

function startWorker(needsModel, onProgress, onStarted, onFailure, onMessage) {
  const launched = launchWorker(needsModel).then((worker) => {
    // The likely cause is a host that is out of reach, or has only a newer build's files.
    const advice = config.oneFile ? "" : "; reload the page when online, and the game goes on";
    const giveUp = (cause) => {
      worker.terminate();
      onFailure(cause + advice);
    };
    worker.onerror = (event) => giveUp(event.message || "its script could not be loaded");
    worker.onmessage = ({ data }) => {
      if (data instanceof Uint8Array) onMessage(data);
      else if ("progress" in data) onProgress(data.progress);
      else if ("failure" in data) giveUp(data.failure);
      else {
        onStarted();
        if (!config.oneFile) keepPart(onSite(config.worker.script)).catch(() => {}); // it works online all the same
      }
    };
    return worker;
  }, onFailure);
  return (message) => launched.then((worker) => worker?.postMessage(message));
}

async function launchWorker(needsModel) {
  const script = await locate(config.worker.script);
  const program = await locate(config.worker.program);
  const model = await locate(config.worker.model);
  const worker = new Worker(script.url ?? (await scriptAddress(script)));
  const handedOver = [program, model].flatMap(({ pieces = [] }) => pieces.map((piece) => piece.buffer));
  worker.postMessage({ program, model, needsModel }, handedOver);
  return worker;
}

async function scriptAddress(part) {
  const source = new Response(await openPart(part), { headers: { "Content-Type": "text/javascript" } });
  return URL.createObjectURL(await source.blob());
}
