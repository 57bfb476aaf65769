// Loading and starting the game, and saying why if that fails.

const loading = document.getElementById("loading");
const progress = loading.querySelector("progress");
let failure = null;
let resolveReady, rejectReady;
const ready = new Promise((resolve, reject) => ([resolveReady, rejectReady] = [resolve, reject]));
ready.catch(() => {}); // the page shows the reason; only those who wait need the rejection

// The game calls this while it draws, so the picture is there once this task ends.
function started() {
  setTimeout(() => {
    loading.hidden = true;
    resolveReady();
    keepForOffline();
  });
}

function fail(message, cause = "") {
  if (failure) return;
  failure = new Error(`${message} ${cause}`.trim());
  loading.hidden = false;
  progress.hidden = true;
  document.getElementById("problem").textContent = failure.message;
  rejectReady(failure);
  commands.splice(0).forEach((command) => command.reject(failure));
}

// The response is made anew, with the type that WebAssembly insists on.
async function download(game) {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      progress.value = received / game.bytes;
      stream.enqueue(chunk);
    },
  });
  return new Response((await openPart(game)).pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

async function start() {
  progress.ariaLabel = say("loading");
  if (typeof WebAssembly !== "object") return fail(say("noWebAssembly"));
  if (location.protocol === "file:" && !config.oneFile) return fail(say("needsServer"));
  const game = await locate(config.game);
  let go, instance;
  try {
    go = new Go();
    slowTimersAtRest(go);
    ({ instance } = await WebAssembly.instantiateStreaming(download(game), go.importObject));
  } catch (error) {
    await dropIfDamaged(game);
    return fail(say("noDownload"), `(${error.message})`);
  }
  window.requestAnimationFrame = engineRequest;
  try {
    await go.run(instance);
  } finally {
    fail(say("stopped"));
  }
}

function failInGame(cause) {
  const hasWebGL = document.createElement("canvas").getContext("webgl2");
  fail(say(hasWebGL ? "stopped" : "noWebGL"), `(${cause})`);
}
