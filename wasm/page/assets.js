// The assets that are fetched only when the game wants them. Once fetched, they are
// kept for play offline like any other part.

import { STALL_SECONDS } from "../download.js";
import { openPart } from "../parts.js";
import { config } from "./config.js";
import { locate } from "./locate.js";

// The downloads that the page has begun before the game asked, by the asset's name.
const earlyAssets = new Map();

// The names of the file at each path, or of the files under it in their order.
const assetNames = (paths) =>
  paths.flatMap((path) => Object.keys(config.assets).filter((name) => name === path || name.startsWith(`${path}/`)).sort());

export function fetchAssetsEarly(paths) {
  for (const name of assetNames(paths)) {
    const data = readPart(config.assets[name]);
    data.catch(() => earlyAssets.delete(name)); // so that the game tries anew
    earlyAssets.set(name, data);
  }
}

// Resolves to the files at and under the paths.
export function readAssets(...paths) {
  return Promise.all(assetNames(paths).map(async (name) => ({ name, data: await (earlyAssets.get(name) ?? readPart(config.assets[name])) })));
}

// With the integrity given, a host's error page is refused and never kept.
export async function readPart(part, seconds = STALL_SECONDS) {
  const located = await locate(part);
  const stream = await openPart(located, { integrity: part.integrity, signal: AbortSignal.timeout(seconds * 1000) });
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
