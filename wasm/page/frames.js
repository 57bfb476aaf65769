// Animation frames: the engine asks for every one, and gets none while the game rests.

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
