// The assets that are fetched only when the game wants them. Once fetched, they are
// kept for play offline like any other part.

// Resolves to the file at a path, or to the files under it, in the order of their names.
function readAssets(path) {
  const names = Object.keys(config.assets).filter((name) => name === path || name.startsWith(`${path}/`)).sort();
  return Promise.all(names.map(async (name) => ({ name, data: await readAsset(config.assets[name]) })));
}

// With the integrity given, a host's error page is refused and never kept.
async function readAsset(part) {
  const stream = await openPart(await locate(part, { again: true }), { integrity: part.integrity });
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
