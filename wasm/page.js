// The page around the game. It loads the WebAssembly, offers window.twenty48 to
// other scripts, and does for the game, as window.twenty48page, what the engine
// does not.
"use strict";

(() => {
  const config = JSON.parse(document.currentScript.dataset.config);
  const root = document.documentElement;
  const loading = document.getElementById("loading");
  const progress = loading.querySelector("progress");

  // --- Colours and language, remembered so that the loading screen has them ---

  const LOOK_KEY = "twenty48.look";

  function applyLook({ page, board, cell, text, language }) {
    for (const [name, color] of Object.entries({ page, board, cell, text })) {
      root.style.setProperty(`--${name}`, color);
    }
    document.querySelector("meta[name=theme-color]").content = page;
    root.lang = language;
  }

  function match(page, board, cell, text, language) {
    const look = { page, board, cell, text, language, systemDark: isSystemDark() };
    applyLook(look);
    try {
      localStorage.setItem(LOOK_KEY, JSON.stringify(look));
    } catch {
      // The next loading screen has the default colours.
    }
  }

  function restoreLook() {
    const tags = navigator.languages.map((locale) => locale.toLowerCase().split("-")[0]);
    root.lang = tags.find((tag) => config.text[tag]) ?? "en";
    try {
      const look = JSON.parse(localStorage.getItem(LOOK_KEY));
      if (look?.systemDark === isSystemDark()) applyLook(look);
    } catch {
      // As above.
    }
  }

  const isSystemDark = () => matchMedia("(prefers-color-scheme: dark)").matches;
  const say = (key) => (config.text[root.lang] ?? config.text.en)[key];

  // --- Frames: the engine asks for every one, and gets none while the game rests ---

  const nativeRequest = window.requestAnimationFrame.bind(window);
  let resting = false;
  let frameWanted = false;
  let heldBack = null;

  function engineRequest(callback) {
    if (resting && !frameWanted) {
      heldBack = callback;
      return;
    }
    frameWanted = false;
    nativeRequest(callback);
  }

  function requestFrame() {
    frameWanted = true;
    const callback = heldBack;
    heldBack = null;
    if (callback) engineRequest(callback);
  }

  function setResting(value) {
    resting = value;
    if (!resting) requestFrame();
  }

  // --- The canvas ---

  const display = {};

  function measure() {
    const safe = getComputedStyle(document.getElementById("safe-area"));
    Object.assign(display, {
      density: devicePixelRatio,
      width: Math.round(document.body.clientWidth * devicePixelRatio),
      height: Math.round(document.body.clientHeight * devicePixelRatio),
      top: parseFloat(safe.paddingTop) || 0,
      right: parseFloat(safe.paddingRight) || 0,
      bottom: parseFloat(safe.paddingBottom) || 0,
      left: parseFloat(safe.paddingLeft) || 0,
    });
  }

  function adoptCanvas() {
    window.requestAnimationFrame = nativeRequest; // the engine has taken ours by now
    const canvas = document.querySelector("canvas");
    canvas.removeAttribute("tabindex");
    document.querySelectorAll("meta[name=viewport]")[1]?.remove();
    // The engine sizes the canvas by the pixel ratio that it saw at the start,
    // which would blur the game after a zoom. Its figure is replaced by ours.
    for (const side of ["width", "height"]) {
      Object.defineProperty(canvas, side, {
        get: () => Number(canvas.getAttribute(side)),
        set: () => {
          measure();
          canvas.setAttribute(side, display[side]);
          requestFrame();
        },
      });
    }
    measure();
    watchDensity();
  }

  function watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      dispatchEvent(new Event("resize"));
      watchDensity();
    }, { once: true });
  }

  function toggleFullScreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen();
    change.catch(() => {}); // a browser may refuse a gamepad's press; the game stays as it is
  }

  // --- The address ---

  function takeParameter(name) {
    const address = new URL(location.href);
    const value = address.searchParams.get(name);
    if (value !== null) {
      address.searchParams.delete(name);
      history.replaceState(null, "", address);
    }
    return value;
  }

  // --- The control protocol ---

  const commands = [];
  let commandTaker = null;
  let failure = null;

  function send(line) {
    return new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      commands.push({ line: String(line), answer: (json) => resolve(JSON.parse(json)), reject });
      offerCommand();
    });
  }

  function nextCommand() {
    return new Promise((resolve) => {
      commandTaker = resolve;
      offerCommand();
    });
  }

  function offerCommand() {
    if (commandTaker && commands.length > 0) {
      commandTaker(commands.shift());
      commandTaker = null;
    }
  }

  // --- Starting ---

  let resolveReady, rejectReady;
  const ready = new Promise((resolve, reject) => ([resolveReady, rejectReady] = [resolve, reject]));
  ready.catch(() => {}); // the page shows the reason; only those who wait need the rejection

  // The game calls this while it draws, so the picture is there once this task ends.
  function started() {
    setTimeout(() => {
      loading.hidden = true;
      resolveReady();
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

  // The response is wrapped anew, which counts its bytes and also mends the type
  // that some hosts give to .wasm.
  async function download() {
    const response = await fetch(config.wasm);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        progress.value = received / config.wasmBytes;
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }

  async function start() {
    if (typeof WebAssembly !== "object") return fail(say("noWebAssembly"));
    if (location.protocol === "file:") return fail(say("needsServer"));
    let go, instance;
    try {
      go = new Go();
      ({ instance } = await WebAssembly.instantiateStreaming(download(), go.importObject));
    } catch (error) {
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

  window.twenty48 = Object.freeze({ ready, send });
  window.twenty48page = {
    adoptCanvas, display, fail: failInGame, match, nextCommand, requestFrame, setResting, started,
    takeParameter, toggleFullScreen,
  };

  addEventListener("gamepadconnected", requestFrame);
  // Safari scrolls and zooms in spite of touch-action.
  for (const gesture of ["touchmove", "gesturestart"]) {
    addEventListener(gesture, (event) => event.preventDefault(), { passive: false });
  }

  restoreLook();
  progress.ariaLabel = say("loading");
  start();
})();
