// The glimpse: a picture of the player's own game, which stands in for the game while
// that loads. The game draws it as the page goes out of sight, so play costs nothing.
// It is forgotten as soon as the game wakes in any tab, since it may be wrong from then on.

const GLIMPSE_KEY = "twenty48.glimpse";
// The journal of moves needs the rest of localStorage.
const GLIMPSE_MOST_CHARACTERS = 600_000;

let glimpseFits = false; // one shows, and its controls lie where the game's will

const windowSize = () => `${innerWidth}x${innerHeight}`;

// What the address adds to the saved game. The game has taken its own parameters and
// any link out by the time that it draws a glimpse, so an address that has them differs.
const addressExtras = () => location.search + location.hash + (history.state?.link ?? "");

function keepGlimpse(scheme, pixels, stride, width, height) {
  try {
    localStorage.removeItem(GLIMPSE_KEY);
    if (history.state?.link) return; // a reload brings the link's replay, and not the board
    const { canvas } = withPixels(pixels, stride, width, height);
    let picture = canvas.toDataURL("image/png");
    if (picture.length > GLIMPSE_MOST_CHARACTERS) picture = canvas.toDataURL("image/jpeg", 0.7); // tiles with photos
    if (picture.length > GLIMPSE_MOST_CHARACTERS) return;
    const glimpse = { extras: addressExtras(), scheme, size: windowSize(), base64: picture.split(",")[1] };
    localStorage.setItem(GLIMPSE_KEY, JSON.stringify(glimpse));
  } catch {
    // The next visit starts with an empty board.
  }
}

function forgetGlimpse() {
  try {
    if (!document.hidden) localStorage.removeItem(GLIMPSE_KEY);
  } catch {
    // Then none was kept either.
  }
}

// A canvas shows it, because a host's policy may forbid an image from a data: address.
async function showGlimpse() {
  try {
    const glimpse = JSON.parse(localStorage.getItem(GLIMPSE_KEY));
    if (glimpse?.extras !== addressExtras() || glimpse.scheme === (isSystemDark() ? "light" : "dark")) return;
    const canvas = Object.assign(document.createElement("canvas"), { id: "glimpse", ariaHidden: "true" });
    loading.prepend(canvas); // at once, so that the empty board is never painted
    const bitmap = await createImageBitmap(new Blob([fromBase64(glimpse.base64)]));
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    canvas.getContext("2d", { willReadFrequently: true }).drawImage(bitmap, 0, 0); // this wish keeps it off the busy GPU
    bitmap.close();
    glimpseFits = glimpse.size === windowSize();
  } catch {
    removeGlimpse();
  }
}

function removeGlimpse() {
  document.getElementById("glimpse")?.remove();
}
