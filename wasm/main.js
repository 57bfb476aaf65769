// The page around the game. It loads the WebAssembly, offers window.twenty48 to
// other scripts, and does for the game, as window.twenty48page, what the engine
// does not. tools/site bundles it with all that it imports.
//
// The content security policy forbids style attributes, so the scripts set styles
// through classes or element.style.

import "./page.css";
import { takeParameter } from "./page/address.js";
import { nextArrival, watchArrivals } from "./page/arrivals.js";
import { readAssets } from "./page/assets.js";
import { adoptCanvas, display, textScale, toggleFullScreen } from "./page/canvas.js";
import { copyText, pasteText } from "./page/clipboard.js";
import { nextCommand, send } from "./page/control.js";
import { holdEarlyInput } from "./page/early.js";
import { readEdition, startEdition } from "./page/edition.js";
import { chooseFile, choosePhotos, saveFile } from "./page/files.js";
import { requestFrame, setResting } from "./page/frames.js";
import { watchGamepads } from "./page/gamepads.js";
import { setHistory, watchHistory } from "./page/history.js";
import { failInGame, ready, start, started } from "./page/loading.js";
import { match, restoreLook } from "./page/look.js";
import { startMirror } from "./page/mirror.js";
import { takeExpiryWarning } from "./page/persist.js";
import { decodePicture, savePicture, shrinkPhoto } from "./page/pictures.js";
import { askText } from "./page/prompt.js";
import { saveGame } from "./page/savegame.js";
import { callServer, siteServer } from "./page/server.js";
import { playClip } from "./page/speaker.js";
import { openDatabase, storageName } from "./page/storage.js";
import { drawLine, measureLine } from "./page/text.js";
import { startWorker } from "./page/worker.js";

window.twenty48 = Object.freeze({ ready, send });
window.twenty48page = {
  adoptCanvas, askText, callServer, chooseFile, choosePhotos, copyText, decodePicture, display, drawLine, fail: failInGame,
  match, measureLine, mirror: startMirror, nextArrival, nextCommand, openDatabase, pasteText, playClip,
  readAssets, requestFrame, saveFile, savePicture, setHistory, setResting, shrinkPhoto, siteServer, started, startWorker,
  readEdition, saveGame, storageName, takeExpiryWarning, takeParameter, textScale, toggleFullScreen, watchHistory,
};

// Safari scrolls and zooms in spite of touch-action.
for (const gesture of ["touchmove", "gesturestart"]) {
  addEventListener(gesture, (event) => event.preventDefault(), { passive: false });
}

watchArrivals();
watchGamepads();
holdEarlyInput();
restoreLook();
startEdition();
start();
