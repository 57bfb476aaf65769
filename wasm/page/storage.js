// Where the player's data lies in the browser. Each folder of a host has its own, so
// two copies of the site do not share their games.

import { editionID } from "./inpage.js";

// Earlier releases had this one name for the whole host. What they stored is left as it
// is, and each folder starts with a copy of it. A file on a disk goes on using it, so
// that a newer file in another folder finds the games.
const HOST_NAME = "twenty48";
const TABLES = ["files", "versions"]; // internal/library/store/database_js.go describes them

// The name of the database, and the start of this page's keys in localStorage.
// A one file with an edition adds that edition's id, since others may lie beside it.
const folderName = location.protocol === "file:" ? HOST_NAME : `${HOST_NAME} ${location.pathname.replace(/[^/]*$/, "")}`;
export const storageName = editionID === null ? folderName : `${folderName} edition ${encodeURIComponent(editionID).replaceAll(".", "%2E")}`;

let spare = null; // a connection that nobody has taken yet

// Opens the database while the game loads, for its first call of openDatabase.
export async function prepareDatabase() {
  spare = await openDatabase();
}

// Resolves to a connection. The database is made together with its first contents, or not at all.
export async function openDatabase() {
  const existing = spare ?? (await openExisting(storageName));
  spare = null;
  if (existing) return existing;
  const inherited = await readTables(editionID === null && (await openExisting(HOST_NAME)));
  const opening = indexedDB.open(storageName, 1);
  opening.onupgradeneeded = () => {
    for (const name of TABLES) {
      const table = opening.result.createObjectStore(name);
      inherited[name]?.keys.forEach((key, i) => table.put(inherited[name].values[i], key));
    }
    if (editionID === null) inheritJournal();
  };
  return resultOf(opening);
}

// Resolves to null if there is no such database, and makes none.
async function openExisting(name) {
  let isMissing = false;
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => {
    isMissing = true;
    opening.transaction.abort();
  };
  return resultOf(opening).catch((error) => (isMissing ? null : Promise.reject(error)));
}

async function readTables(database) {
  const tables = {};
  if (!database) return tables;
  const transaction = database.transaction(TABLES);
  for (const name of TABLES) {
    const table = transaction.objectStore(name);
    tables[name] = { keys: await resultOf(table.getAllKeys()), values: await resultOf(table.getAll()) };
  }
  database.close();
  return tables;
}

// The journal has the last moves of a tab that was closed before its database got them.
function inheritJournal() {
  for (const [key, value] of withLocalStorage(Object.entries) ?? []) {
    if (key.startsWith(`${HOST_NAME}.journal.`)) writeItem(storageName + key.slice(HOST_NAME.length), value);
  }
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault(); // or Firefox reports it as uncaught
      reject(request.error);
    };
  });
}

// A browser may refuse localStorage. It then has no items, and takes none.
function withLocalStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const readItem = (key) => withLocalStorage((storage) => storage.getItem(key));
export const writeItem = (key, value) => withLocalStorage((storage) => storage.setItem(key, value));
