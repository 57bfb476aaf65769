// Saving the whole game with an edition as one file. This fills in the blank page, as
// tools/site/single.go does.

import { readPart } from "./assets.js";
import { toBase64 } from "./base64.js";
import { config } from "./config.js";
import { SETTINGS } from "./dress.js";
import { offerDownload } from "./files.js";

const SLOT = /<template data-slot="(.+?)" data-integrity="(.*?)"><\/template>/g;
const PART_SECONDS = 300; // for the AI's models, on a slow connection
const PIECE_BYTES = 3 << 16;

// The edition has the bytes of each file under its name.
export async function saveGame(name, edition) {
  const blank = new TextDecoder().decode(await readPart(config.blank));
  const page = [];
  let done = 0;
  for (const { 0: slot, 1: url, 2: integrity, index } of blank.matchAll(SLOT)) {
    const elements = url === "edition" ? editionElements(edition) : partElements(url, url === "blank" ? config.blank : { url, integrity });
    page.push(blank.slice(done, index), new Blob(await elements));
    done = index + slot.length;
  }
  return offerDownload(new File([...page, blank.slice(done)], name, { type: "text/html" }));
}

async function editionElements(edition) {
  const { id, title } = JSON.parse(new TextDecoder().decode(edition[SETTINGS]));
  const meta = Object.assign(document.createElement("meta"), { name: "twenty48-edition", content: id ?? title });
  const files = Object.entries(edition).map(([name, data]) => element(`data-edition="${name}"`, new Blob([data])));
  return [meta.outerHTML, ...(await Promise.all(files))];
}

async function partElements(url, part) {
  const packed = await new Response(new Blob([await readPart(part, PART_SECONDS)]).stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const elements = [];
  for (let at = 0; at < packed.size; at += PIECE_BYTES) elements.push(element(`data-part="${url}"`, packed.slice(at, at + PIECE_BYTES)));
  return Promise.all(elements);
}

const element = async (attribute, blob) => `<script type="text/plain" ${attribute}>${await toBase64(blob)}</script>\n`;
