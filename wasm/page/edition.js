// Fetching the site's edition folder, and keeping it for play offline. Files are a Map
// from a name to a File, whose own name is the version that the host gave it.
// internal/edition reads them, and says what is wrong with them.

import { STALL_SECONDS } from "../download.js";
import { cacheName } from "../parts.js";
import { config } from "./config.js";
import { SETTINGS, dressPage, isPlain, showColors, showText, textOf } from "./dress.js";
import { editionInPage } from "./inpage.js";

const TIMEOUT_MS = 3000; // after which the kept files are used
const ABSENT = [403, 404, 410]; // itch.io and S3 answer 403

export const editionFolder = new URL("edition/", location.href).href;
let found; // resolves to the files
let wasPlain = false; // at the last visit
let isEdition = false; // as far as the host has said yet

export function startEdition() {
  found = config.oneFile ? Promise.resolve(editionInPage()) : findOnSite();
  if (!config.oneFile) found.then(dressPage);
}

// Resolves to the files for the game. A site that was plain is not waited for.
export async function readEdition() {
  const files = wasPlain && !isEdition ? new Map() : await found;
  if (await isPlain(files)) return [];
  return Promise.all([...files].map(async ([name, file]) => ({ name, data: new Uint8Array(await file.arrayBuffer()) })));
}

async function findOnSite() {
  if (origin === "null") return new Map(); // a sandbox forbids it to fetch them
  const kept = readKept();
  const fresh = download(kept);
  fresh.then(async (files) => keep(files, await kept)).catch(() => {}); // it costs only the play offline
  const usable = fresh.catch(() => kept);
  if ((await kept).size === 0) return usable;
  wasPlain = await isPlain(await kept);
  return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, kept))]);
}

// The loading page takes on each thing as soon as it is known.
async function download(kept) {
  const answer = await ask(SETTINGS, { cache: "no-store" });
  const files = new Map(answer && [[SETTINGS, await textFile(answer)]]);
  showText(files);
  if (await isPlain(files)) {
    showColors(files);
    return files;
  }
  isEdition = true;
  const [, ...others] = config.edition.files; // theme.json is the first of them
  const entries = others.map(async (names) => firstOf(names, await kept));
  showColors(new Map([...files, ...(await entries[0])]));
  return new Map([...files, ...(await Promise.all(entries)).flat()]);
}

// Its version is its text, since it is downloaded at every visit.
async function textFile(answer) {
  const blob = await answer.blob();
  return new File([blob], encodeURIComponent(await textOf(blob)));
}

// Resolves to a list with the entry of the first name that the site has, or to an empty one.
async function firstOf(names, kept) {
  try {
    const [usual, ...others] = names;
    const file = await newest(usual, kept);
    if (file) return [[usual, file]];
    const entries = await Promise.all(others.map(async (name) => [name, await newest(name, kept)]));
    return entries.filter(([, other]) => other).slice(0, 1);
  } catch {
    return [...kept].filter(([name]) => names.includes(name));
  }
}

// The browser's own check would miss a picture that is replaced by one with an earlier date.
async function newest(name, kept) {
  const head = await ask(name, { method: "HEAD", cache: "no-store" });
  if (!head) return null;
  const marks = ["ETag", "Last-Modified", "Content-Length"].map((header) => head.headers.get(header));
  const version = encodeURIComponent(marks.join());
  if ((marks[0] || marks[1]) && kept.get(name)?.name === version) return kept.get(name);
  const answer = await ask(name, { cache: "reload" });
  return answer && new File([await answer.blob()], version);
}

// Resolves to null if the site has no such file. Some hosts send a page in its place.
async function ask(name, options) {
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), STALL_SECONDS * 1000);
  const answer = await fetch(editionFolder + name, { ...options, signal: aborter.signal }).finally(() => clearTimeout(timer));
  if (ABSENT.includes(answer.status) || (answer.ok && answer.headers.get("Content-Type")?.startsWith("text/html"))) return null;
  if (!answer.ok) throw new Error(`HTTP ${answer.status}`);
  return answer;
}

const siteCache = () => cacheName({ url: editionFolder + SETTINGS });

// All files are kept in one entry, so that they change together.
async function readKept() {
  try {
    return new Map(await (await caches.match(editionFolder, { cacheName: siteCache() })).formData());
  } catch {
    return new Map();
  }
}

async function keep(files, kept) {
  const versions = (all) => [...all].map(([name, file]) => `${name} ${file.name}`).join();
  if (versions(files) === versions(kept)) return;
  const form = new FormData();
  for (const [name, file] of files) form.append(name, file);
  await (await caches.open(siteCache())).put(editionFolder, new Response(form));
}
