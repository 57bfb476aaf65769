// Loading and starting the game, and saying why if that fails.

import "wasm_exec"; // Go's own script, which defines the class Go
import { loadProgram } from "../download.js";
import { config } from "./config.js";
import { refuseCommands } from "./control.js";
import { releaseEarlyInput } from "./early.js";
import { locateProgram } from "./locate.js";
import { withRestingFrames } from "./frames.js";
import { say } from "./language.js";
import { keepForOffline, startServiceWorker } from "./offline.js";
import { prepareDatabase } from "./storage.js";

const SETTLED_MS = 1000; // after the first frame, by when the game has called all that a start needs

const loading = document.getElementById("loading");
const progress = loading.querySelector("progress");
let failed = false;
let resolveReady, rejectReady;
export const ready = new Promise((resolve, reject) => ([resolveReady, rejectReady] = [resolve, reject]));
ready.catch(() => {}); // the page shows the reason; only those who wait need the rejection

// The game calls this while it draws, so the picture is there once it returns.
export function started() {
  queueMicrotask(() => {
    loading.hidden = true;
    releaseEarlyInput();
    resolveReady();
    setTimeout(keepForOffline);
  });
}

function fail(message, cause = "") {
  if (failed) return;
  failed = true;
  const failure = new Error(`${message} ${cause}`.trim());
  loading.hidden = false;
  progress.hidden = true;
  document.getElementById("problem").textContent = failure.message;
  rejectReady(failure);
  refuseCommands(failure);
}

export async function start() {
  progress.ariaLabel = say("loading");
  if (typeof WebAssembly !== "object") return fail(say("noWebAssembly"));
  if (!config.oneFile) startServiceWorker();
  // A new database brings a journal with it, which the game reads at its start.
  const hasDatabase = prepareDatabase().catch(() => {}); // the game says if it cannot save
  const go = new Go();
  let instance;
  try {
    const showProgress = (share) => (progress.value = share);
    instance = await loadProgram(await locateProgram(config.game), go.importObject, showProgress, { keepsMachineCode: true });
  } catch (error) {
    return fail(say("noDownload"), `(${error.message})`);
  }
  if (!config.oneFile) ready.then(() => setTimeout(haveCodeKept, SETTLED_MS, instance), () => {});
  await hasDatabase;
  try {
    await withRestingFrames(() => go.run(instance));
  } finally {
    fail(say("stopped"));
  }
}

// tools/site/ballast.go explains this. A function is optimized once 13 MB of it have run.
function haveCodeKept(instance) {
  for (let calls = 0; calls < 2500; calls++) instance.exports.ballast(calls);
}

export function failInGame(cause) {
  const hasWebGL = document.createElement("canvas").getContext("webgl2");
  fail(say(hasWebGL ? "stopped" : "noWebGL"), `(${cause})`);
}
