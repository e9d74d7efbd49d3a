// Keeps /user in IndexedDB, with a record for each file. The program works on a copy in memory.
// One transaction takes in what other tabs have stored, and then stores what this tab has changed,
// so no tab ever writes a file that it did not touch.

import { answerTo, commitOf, recordsOf } from "./database.js";
import { findEarlierStores, takeOver } from "./earlier_stores.js";
import { Folder } from "./folder.js";
import { showNotice } from "./notice.js";

/**
 * @typedef {object} Commit
 * @property {() => void} change runs within the transaction, on the newest files
 * @property {(problem: string) => boolean} done returns whether the game tells the player
 */
/** @typedef {{ revision: number, modified: number }} Stamp */

/** @param {unknown} error */
function explain(error) {
  if (error instanceof DOMException && error.name === "QuotaExceededError") {
    return "the browser's storage is full";
  }
  return `the browser does not let this page store anything (${error})`;
}

/** @type {<Value>(one: Map<string, Value>, other: Map<string, Value>) => string[]} */
function differences(one, other) {
  const paths = new Set([...one.keys(), ...other.keys()]);
  return [...paths].filter((path) => one.get(path) !== other.get(path)).sort();
}

export class UserStorage {
  /** The files have arrived, or cannot. @type {Promise<void>} */
  ready = Promise.resolve();

  #system;
  #folder;
  #onWritten;
  #name = "";
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {BroadcastChannel | null} */
  #otherTabs = null;
  /** Why the files could not be read at the start. Nothing may then be stored over them. */
  #blocked = "";
  #lastProblem = "";

  /** The revision of each stored file, as this tab last saw it. @type {Map<string, number>} */
  #revisions = new Map();
  /** The folder's marks when it was last compared. @type {Map<string, string>} */
  #marks = new Map();
  /** What is on its way to the database, or did not get there. @type {Set<string>} */
  #unstored = new Set();
  /** @type {Commit[]} */
  #commits = [];
  /** @type {Promise<void> | null} */
  #working = null;
  #due = false;

  /**
   * @param {ProgramFiles} system
   * @param {(path: string) => void} onWritten hears of each path that this tab has changed
   */
  constructor(system, onWritten) {
    this.#system = system;
    this.#folder = new Folder(system, "/user/");
    this.#onWritten = onWritten;
  }

  /**
   * @param {string} id the game's
   * @param {import("./earlier_stores.js").Judge} judge
   */
  open(id, judge) {
    this.#name = `loam/${id}`;
    this.ready = this.#load(judge);
  }

  /** @param {import("./earlier_stores.js").Judge} judge */
  async #load(judge) {
    try {
      await this.#takeIn(await this.#begin(), () => []);
      const stores = await findEarlierStores();
      const change = () => takeOver(stores, this.#folder, this.#system, judge);
      if (stores.length > 0) this.#commits.unshift({ change, done: () => false });
    } catch (error) {
      this.#blocked = explain(error);
      console.warn(`this page may not store anything, so nothing will be remembered: ${error}`);
    }
    this.#otherTabs = new BroadcastChannel(this.#name);
    this.#otherTabs.onmessage = () => this.#wake();
    // A tab that was frozen may have missed messages.
    document.addEventListener("visibilitychange", () => this.#wake());
    this.#folder.watch(() => this.#wake());
    this.#wake();
    await this.#working;
  }

  /** @param {Commit} commit */
  commit(commit) {
    this.#commits.push(commit);
    if (this.#otherTabs) this.#wake();
  }

  /** Waits for the last writes of a game that has ended, and so cannot report them itself. */
  async finish() {
    await this.#working;
    if (this.#unstored.size > 0) this.#report();
  }

  #report() {
    showNotice(`Your changes were not saved: ${this.#lastProblem}.`, "Close");
  }

  /** Whether closing the page now would lose a write. */
  get pending() {
    return this.#commits.length + this.#unstored.size + this.#changedHere().length > 0;
  }

  #changedHere() {
    return differences(this.#folder.scan(), this.#marks);
  }

  #wake() {
    this.#due = true;
    this.#working ??= this.#work();
  }

  async #work() {
    try {
      // The program is still in the middle of the frame that woke this.
      await null;
      while (this.#due) await this.#exchange();
    } finally {
      this.#working = null;
    }
  }

  async #begin() {
    if (!this.#database) {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => {
        for (const store of ["stamps", "contents"]) request.result.createObjectStore(store);
      };
      const database = await answerTo(request);
      database.onclose = database.onversionchange = () => {
        database.close();
        this.#database = null;
      };
      this.#database = database;
    }
    return this.#database.transaction(["stamps", "contents"], "readwrite", {
      durability: "strict",
    });
  }

  async #exchange() {
    this.#due = false;
    let problem = this.#blocked;
    let transaction = null;
    try {
      if (!problem) transaction = await this.#begin();
      if (transaction) await this.#takeIn(transaction, () => this.#changedHere());
    } catch (error) {
      problem = explain(error);
    }

    // From here to the last request nothing waits, so the transaction stays open.
    const commits = this.#commits.splice(0);
    for (const { change } of commits) {
      try {
        change();
      } catch (error) {
        console.error(error);
        problem ||= String(error);
      }
    }
    const changed = this.#changedHere();
    this.#marks = this.#folder.scan();
    for (const path of changed) {
      this.#unstored.add(path);
      this.#onWritten(path);
    }
    // What failed earlier is tried apart, so that one file that is too large holds up no other.
    const paths = changed.length > 0 ? changed : [...this.#unstored];
    try {
      if (transaction && !problem) await this.#store(transaction, paths);
    } catch (error) {
      problem = explain(error);
      // Chromium may count a refused write against the quota while the database stays open.
      this.#database?.close();
      this.#database = null;
    }
    if (!problem && this.#unstored.size > 0) this.#due = true;

    const told = commits.map(({ done }) => done(problem));
    if (!problem) return;
    this.#lastProblem = problem;
    if (changed.length > 0 && !told.includes(true)) this.#report();
  }

  /**
   * Brings what has changed in the database into the folder.
   * @param {IDBTransaction} transaction
   * @param {() => string[]} newerHere paths to leave as they are
   */
  async #takeIn(transaction, newerHere) {
    /** @type {Map<string, Stamp>} */
    const stamps = await recordsOf(transaction.objectStore("stamps"));
    const revisions = new Map([...stamps].map(([path, { revision }]) => [path, revision]));
    // Backwards, so that a folder is emptied before it is removed.
    const paths = differences(revisions, this.#revisions).reverse();
    const contents = await Promise.all(
      paths.map((path) => answerTo(transaction.objectStore("contents").get(path))),
    );

    const kept = new Set(newerHere());
    const taken = paths.filter((path) => !kept.has(path));
    for (const path of taken) if (!stamps.has(path)) this.#folder.remove(path);
    for (const [at, path] of [...paths.entries()].reverse()) {
      const stamp = stamps.get(path);
      if (stamp && !kept.has(path)) this.#folder.write(path, { ...stamp, contents: contents[at] });
    }
    this.#revisions = revisions;
    const marks = this.#folder.scan();
    for (const path of taken) {
      this.#unstored.delete(path);
      const mark = marks.get(path);
      if (mark) this.#marks.set(path, mark);
      else this.#marks.delete(path);
    }
  }

  /** @type {(transaction: IDBTransaction, paths: string[]) => Promise<void>} */
  async #store(transaction, paths) {
    if (paths.length === 0) return;
    const stamps = transaction.objectStore("stamps");
    const contents = transaction.objectStore("contents");
    const revision = Math.random();
    const revisions = new Map(this.#revisions);
    try {
      for (const path of paths) {
        const entry = this.#folder.read(path);
        if (entry) {
          contents.put(entry.contents, path);
          stamps.put({ revision, modified: entry.modified }, path);
          revisions.set(path, revision);
        } else {
          contents.delete(path);
          stamps.delete(path);
          revisions.delete(path);
        }
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await commitOf(transaction);
    this.#revisions = revisions;
    for (const path of paths) this.#unstored.delete(path);
    this.#otherTabs?.postMessage(null);
  }
}
