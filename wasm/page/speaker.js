// Sound out. The game makes the samples; the device is opened at the first of
// them and suspended in silence, when it would still cost processor time.

const SUSPEND_AFTER_MS = 3000; // longer than any clip
const STALE_AFTER_MS = 500;

let audio = null;
let suspendTimer = 0;

// bytes holds one channel of 32-bit floats.
async function playClip(bytes, sampleRate) {
  if (navigator.userActivation?.hasBeenActive === false) return; // the browser would refuse, and complain
  const asked = performance.now();
  try {
    audio ??= openAudio();
    await wakeAudio();
    // Clips that piled up while the device slept would all sound at once.
    if (performance.now() - asked > STALE_AFTER_MS) return;
    const samples = new Float32Array(bytes.buffer);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start();
  } catch {
    // No sound device is no error.
  }
}

// Safari lets sound begin only as a finger lifts, and a swipe moves before that.
function openAudio() {
  const context = new AudioContext();
  addEventListener("touchend", () => wakeAudio().catch(() => {}), { once: true });
  return context;
}

function wakeAudio() {
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => audio.suspend().catch(() => {}), SUSPEND_AFTER_MS);
  return audio.resume();
}
