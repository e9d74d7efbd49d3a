// Takes over what pages of Loam 0.1 stored. They had a database for each page's folder, named
// "/stores/" and that folder's encoded path. Its object store FILE_DATA has a record for each file
// and folder, under the database's name and the path within it. Those databases are only read.

import { answerTo, recordsOf } from "./database.js";
import { Folder } from "./folder.js";

/** @typedef {import("./folder.js").Entry} Entry */
/** @typedef {{ name: string, entries: Map<string, Entry> }} EarlierStore */
/** @typedef {(fromThisAddress: boolean) => boolean} Judge whether /earlier is this game's */

const here = `/stores/${encodeURIComponent(new URL(".", location.href).pathname)}`;
/** For each earlier store, the time of the newest file that has been taken from it. */
const ledgerPath = ".taken-over.json";

/**
 * Builds that are pushed to one upload on itch.io differ only after the dash: /html/1234-567/.
 * @param {string} name
 */
function withoutBuild(name) {
  return name.replace(/^(\/stores\/%2Fhtml%2F\d+)-\d+(?=%2F)/, "$1");
}

/** @param {string} name */
async function readStore(name) {
  const database = await answerTo(indexedDB.open(name));
  try {
    /** @type {Map<string, { timestamp: Date, contents?: ArrayLike<number> }>} */
    const records = await recordsOf(database.transaction("FILE_DATA").objectStore("FILE_DATA"));
    /** @type {Map<string, Entry>} */
    const entries = new Map();
    for (const [key, { timestamp, contents }] of records) {
      entries.set(key.slice(name.length + 1), {
        contents: contents ? new Uint8Array(contents) : null,
        modified: timestamp.getTime(),
      });
    }
    return { name, entries };
  } finally {
    database.close();
  }
}

/** Those of the whole site. One that cannot be read now is tried again at the next start. */
export async function findEarlierStores() {
  // Firefox has listed them only since version 126.
  const databases = (await indexedDB.databases?.()) ?? [{ name: here }];
  const names = databases.map(({ name }) => name ?? "");
  const reads = await Promise.allSettled(
    names.filter((name) => name.startsWith("/stores/")).map(readStore),
  );
  return reads.flatMap((read) => (read.status === "fulfilled" ? [read.value] : []));
}

/** @type {(store: EarlierStore, system: ProgramFiles, judge: Judge) => boolean} */
function isThisGames({ name, entries }, system, judge) {
  const folder = new Folder(system, "/earlier/");
  for (const [path, entry] of entries) folder.write(path, entry);
  const verdict = judge(withoutBuild(name) === withoutBuild(here));
  for (const path of [...folder.scan().keys()].reverse()) folder.remove(path);
  return verdict;
}

/** @type {(one: Entry, other: Entry) => boolean} */
function areAlike({ contents: one }, { contents: other }) {
  return one?.length === other?.length && (!one || one.every((byte, at) => byte === other?.[at]));
}

/**
 * Of two files with one path the newer keeps it, and the older stays beside it: "notes.txt.old",
 * or for a slot, where the player can still load it, "quick-old.save".
 * @type {(user: Folder, path: string, entry: Entry) => void}
 */
function add(user, path, entry) {
  const present = user.read(path);
  if (!present) return user.write(path, entry);
  if (areAlike(present, entry)) return;

  const replaces = entry.modified > present.modified && entry.contents && present.contents;
  if (replaces) user.write(path, entry);
  const older = replaces ? present : entry;
  for (let number = 1; older.contents; ++number) {
    const old = `old${number > 1 ? number : ""}`;
    const aside = path.endsWith(".save") ? `${path.slice(0, -5)}-${old}.save` : `${path}.${old}`;
    const there = user.read(aside);
    if (!there) return user.write(aside, older);
    if (areAlike(there, older)) return;
  }
}

/**
 * Adds this game's files to the user's folder, each only once.
 * @type {(stores: EarlierStore[], user: Folder, system: ProgramFiles, judge: Judge) => void}
 */
export function takeOver(stores, user, system, judge) {
  const stored = user.read(ledgerPath)?.contents;
  /** @type {Record<string, number>} */
  const ledger = stored ? JSON.parse(new TextDecoder().decode(stored)) : {};
  for (const store of stores) {
    const since = ledger[store.name] ?? -1;
    const entries = [...store.entries].filter(([, { modified }]) => modified > since);
    if (entries.length === 0 || !isThisGames(store, system, judge)) continue;

    for (const [path, entry] of entries) add(user, path, entry);
    ledger[store.name] = Math.max(...entries.map(([, { modified }]) => modified));
    const contents = new TextEncoder().encode(JSON.stringify(ledger));
    user.write(ledgerPath, { contents, modified: Date.now() });
  }
}
