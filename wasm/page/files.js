// Choosing and saving files.

let endChoice = null;

// Resolves to an arrival, or to null if the player cancels. Older browsers do not
// report a cancel, so a new choice ends the one before it.
async function chooseFile() {
  if (navigator.userActivation?.isActive === false) {
    throw new Error("the browser opens a file dialog only after a key, a click or a tap");
  }
  endChoice?.(null);
  // Safari forgets an input that is not in the document.
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(input);
  const file = await new Promise((resolve) => {
    endChoice = resolve;
    input.addEventListener("change", () => resolve(input.files[0]));
    input.addEventListener("cancel", () => resolve(null));
    input.click();
  });
  input.remove();
  return file ? fileArrival(file) : null;
}

// The type keeps browsers from adding ".txt" to the name.
function saveFile(name, bytes) {
  offerDownload(new File([bytes], name, { type: "application/octet-stream" }));
}

function offerDownload(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // nothing tells when the browser has read it
}
