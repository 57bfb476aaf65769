// Keeping the site for play offline. The page fills the cache, because it has
// downloaded the files already; service.js only answers from it. An open page is never
// reloaded for an upgrade, and the old files go at a visit during which no tab runs them.

import { cacheName, keeping, keptCopy, openCache } from "../parts.js";
import { config } from "./config.js";
import { editionFolder } from "./edition.js";
import { onSite } from "./locate.js";
import { askToKeepStorage } from "./persist.js";

// Taken before the game drops its parameters: the browser has the page under this address.
const loadedFrom = location.href;

// It starts during the first download, so as to be there for isServedAsKept.
export async function startServiceWorker() {
  try {
    await navigator.serviceWorker.register("service.js");
  } catch {
    // The game plays without it, though not offline.
  }
}

// Each step may be refused, by a browser that lacks it or a host that has gone.
// The game is then as whole as before, and the next visit tries again.
export function keepForOffline() {
  const steps = [askToKeepStorage];
  if (!config.oneFile) steps.push(keepThisBuild);
  Promise.allSettled(steps.map(async (step) => step()));
}

// The page goes in last, so the kept page always has all of its own files. Until
// then the build before it starts offline.
async function keepThisBuild() {
  const game = Object.values(config.game).map(onSite);
  const cache = await openCache(game[0]);
  if (!cache) return;
  const isOnlyBuildOpen = await announceBuild(cacheName(game[0]));
  const page = await fetch(loadedFrom, { cache: "force-cache" });
  if (page.redirected || !(await page.clone().text()).includes(config.build)) return;
  for (const { url } of game) {
    await keeping.get(url);
    if (!(await keptCopy(cache, url))) return;
  }

  const before = (await cache.keys()).map((request) => request.url);
  const shell = config.shell.map(onSite);
  const ai = Object.values({ script: config.worker.script, ...config.worker.program, ...config.models }).map(onSite);
  // Whoever has used the AI of an older build keeps it offline in this one.
  // So it is with the assets that load on demand.
  const onDemand = [...ai, ...Object.values(config.assets).map(onSite)];
  const used = onDemand.filter((part) => before.some((url) => role(url) === role(part.url)));
  await Promise.all([...shell, ...used].map(keepPart));
  const home = new URL(".", location.href).href;
  await cache.put(home, page);

  if (!(await isOnlyBuildOpen())) return;
  const current = [home, editionFolder, ...[...game, ...shell, ...onDemand].map((part) => part.url)];
  await Promise.all(before.filter((url) => !current.includes(url)).map((url) => cache.delete(url)));
}

// An address without its hash is the same in every build.
const role = (url) => url.replace(/-[0-9a-f]+(\.[a-z.]+)$/, "$1");

// Takes the browser's own copy of a file if that is there and whole.
export async function keepPart({ url, integrity }) {
  const cache = await openCache({ url });
  if (!cache || (await keptCopy(cache, url))) return;
  const add = (mode) => cache.add(new Request(url, { integrity, cache: mode }));
  await add("force-cache").catch(() => add("reload"));
}

// An open page holds a lock named after its build, which keeps a newer page from
// deleting files that it may yet want.
async function announceBuild(site) {
  const own = `${site} ${config.build}`;
  await new Promise((granted) => {
    navigator.locks.request(own, { mode: "shared" }, () => new Promise(granted));
  });
  return async () => (await navigator.locks.query()).held.every(({ name }) => name === own || !name.startsWith(`${site} `));
}
