// What the player does before the game is ready waits here, and is then done again.

const earlyEvents = [];
const earlyListening = new AbortController();

function holdEarlyInput() {
  const options = { capture: true, signal: earlyListening.signal };
  for (const type of ["keydown", "pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    addEventListener(type, holdEvent, options);
  }
}

function holdEvent(event) {
  event.stopImmediatePropagation(); // the game listens a moment before it is ready
  // Without a true picture, a tap could hit a button that the player has not seen.
  const isAimed = glimpseFits && (event.type !== "pointermove" || event.buttons !== 0);
  if (event.type === "keydown" ? !event.repeat : isAimed) earlyEvents.push(event);
}

function releaseEarlyInput() {
  earlyListening.abort();
  for (const event of earlyEvents.splice(0)) dispatchEvent(new event.constructor(event.type, event));
}
