// What comes to the page unasked: drops, pastes and links. An arrival is
// { name, blob, isFolder, isLink }, and waits here until the game takes it.

const arrivals = [];
let arrivalTaker = null;

const fileArrival = (file) => ({ name: file.name, blob: file });
const textArrival = (text) => ({ name: "", blob: new Blob([text]) });
const linkArrival = (link) => ({ ...textArrival(link), isLink: true });

function nextArrival() {
  return new Promise((resolve) => {
    arrivalTaker = resolve;
    offerArrival();
  });
}

function collectLink() {
  const link = takeLink();
  if (link) arrivals.push(linkArrival(link));
}

// A link stays in the address until the game can take it, so that it survives
// the reload after a failed download.
function offerArrival() {
  if (!arrivalTaker) return;
  collectLink();
  if (arrivals.length > 0) {
    arrivalTaker(arrivals.shift());
    arrivalTaker = null;
  }
}

// A transfer can be read only during its event. Files go before text, which is
// then just their names.
function receiveTransfer(transfer) {
  const files = [...transfer.items].flatMap((item) => {
    const file = item.getAsFile();
    return file ? [{ ...fileArrival(file), isFolder: item.webkitGetAsEntry?.()?.isDirectory }] : [];
  });
  const text = transfer.getData("text/plain") || transfer.getData("text/uri-list");
  if (files.length > 0) arrivals.push(...files);
  else if (text) arrivals.push(textArrival(text));
  offerArrival();
}

function watchArrivals() {
  const capturing = { capture: true };
  for (const name of ["dragenter", "dragover"]) {
    addEventListener(name, (event) => event.preventDefault(), capturing);
  }
  addEventListener("drop", (event) => {
    event.preventDefault(); // the browser would leave the game to show the file
    event.stopPropagation(); // the engine would take the files too
    if (event.dataTransfer) receiveTransfer(event.dataTransfer);
  }, capturing);
  addEventListener("paste", (event) => {
    if (event.target.matches?.("input, textarea") || !event.clipboardData) return;
    event.preventDefault();
    receiveTransfer(event.clipboardData);
  });
  addEventListener("hashchange", offerArrival);
}
