// The page's side of the AI's worker. The game calls this when the AI is first
// wanted, and gets the function through which it sends messages.

function startWorker(onProgress, onStarted, onFailure, onMessage) {
  let worker;
  const giveUp = (cause) => {
    worker?.terminate();
    onFailure(cause);
  };
  try {
    worker = new Worker(config.worker.script);
  } catch (error) {
    giveUp(error);
    return () => {};
  }
  worker.onerror = (event) => giveUp(event.message || "its script could not be loaded");
  worker.onmessage = ({ data }) => {
    if (data instanceof Uint8Array) onMessage(data);
    else if ("progress" in data) onProgress(data.progress);
    else if ("failure" in data) giveUp(data.failure);
    else onStarted();
  };
  worker.postMessage(config.worker);
  return (message) => worker.postMessage(message);
}
