// A message to ourselves gives the event loop a turn without a timer's delay.

const SLICE_MS = 8;

const turns = new MessageChannel();
const turnTakers = [];
let lastTurn = 0;
turns.port1.onmessage = () => {
  lastTurn = performance.now();
  turnTakers.shift()();
};

export function afterTurn(callback) {
  turnTakers.push(callback);
  turns.port2.postMessage(null);
}

// Resolves after a turn if there has been none for a while, and else at once.
export async function pause() {
  if (performance.now() - lastTurn > SLICE_MS) await new Promise(afterTurn);
}
