// Stored files in IndexedDB, by the names and with the bytes that the desktop gives them.

import { reasonFor, fromBase64, toBase64 } from "./wire.js";
import { say } from "./words.js";

/** @import { Message } from "./wire.js" */

/** Games on itch.io share one origin, so the name is ours alone. Its path changes on upload. */
const DATABASE = "pentacade";
const STORE = "files";
/** Replays are many and large, so the app fetches each when it needs it. */
const FETCHED_LATER = "replays/";
/** With the first of these, the browser is asked not to clear our storage. Firefox asks the player. */
const WORTH_KEEPING = /^(replays|levels)\//;
/** Opening can hang for good, in Safari above all. */
const MAX_WAIT_MS = 8000;

/** Serves the requests for stored files. */
export class Storage {
  /**
   * Each file as this page last read, wrote or reported it, in base64.
   * @type {Map<string, string | null>}
   */
  #known = new Map();
  /**
   * How many conflicts each file has had.
   * @type {Map<string, number>}
   */
  #conflicts = new Map();
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {Promise<unknown> | undefined} */
  #persisting;

  constructor() {
    this.#open().catch(() => {}); // under way while Python starts; readAll reports a failure
  }

  async readAll() {
    let storage_error = "";
    try {
      const store = (await this.#transaction("readonly")).objectStore(STORE);
      const keys = await result(store.getAllKeys());
      const names = keys.map(String).filter((name) => !name.startsWith(FETCHED_LATER));
      const files = await Promise.all(names.map((name) => result(store.get(name))));
      this.#known = new Map(names.map((name, at) => [name, encoded(files[at])]));
    } catch (error) {
      storage_error = explain(error);
    }
    return { stored: Object.fromEntries(this.#known), storage_error };
  }

  /**
   * @param {Message} request A Write.
   * @returns {Promise<Message>} Written, or Conflicted.
   */
  write(request) {
    const { name } = request;
    const conflictsSeen = this.#conflicts.get(name);
    if (WORTH_KEEPING.test(name)) this.#persisting ??= navigator.storage?.persist?.().catch(() => {});
    return this.#inTurn(() => this.#replace(request, conflictsSeen)).catch((error) => ({
      type: "Written",
      name,
      error: explain(error),
    }));
  }

  /**
   * @param {string} name
   * @returns {Promise<Message>} Fetched.
   */
  async fetch(name) {
    const stored = await this.#inTurn(async () => {
      return result((await this.#transaction("readonly")).objectStore(STORE).get(name));
    }).catch(() => null);
    return { type: "Fetched", name, data: encoded(stored) ?? "" };
  }

  /** @param {string} name */
  remove(name) {
    this.#inTurn(async () => {
      const store = (await this.#transaction("readwrite")).objectStore(STORE);
      for (const each of [name, `${name}.bak`]) store.delete(each);
      this.#known.delete(name);
    }).catch(() => {}); // a file that stays only takes room
  }

  /**
   * @template T
   * @param {() => Promise<T>} task Begun once all those before it have ended.
   */
  #inTurn(task) {
    const done = this.#last.then(task);
    this.#last = done.catch(() => (this.#database = null)); // the connection may be what broke
    return done;
  }

  /**
   * @param {Message} request
   * @param {number | undefined} conflictsSeen
   * @returns {Promise<Message>}
   */
  async #replace({ name, data, backs_up, checks, flushes }, conflictsSeen) {
    const transaction = await this.#transaction("readwrite", flushes);
    const store = transaction.objectStore(STORE);
    if (!checks) {
      store.put(fromBase64(data), name);
      transaction.commit?.(); // now, since the page may be closing
      await completion(transaction);
      return { type: "Written", name };
    }
    const before = await result(store.get(name));
    const theirs = encoded(before);
    // A write that was queued behind a conflict was made without knowing of it either.
    const stale = theirs !== this.#known.get(name) || conflictsSeen !== this.#conflicts.get(name);
    if (theirs !== null && theirs !== data && stale) {
      if (theirs !== this.#known.get(name))
        this.#conflicts.set(name, 1 + (this.#conflicts.get(name) ?? 0));
      this.#known.set(name, theirs);
      return { type: "Conflicted", name, data: theirs };
    }
    if (backs_up && before !== undefined && theirs !== data) store.put(before, `${name}.bak`);
    store.put(fromBase64(data), name);
    await completion(transaction);
    this.#known.set(name, data);
    return { type: "Written", name };
  }

  /** @param {IDBTransactionMode} mode */
  async #transaction(mode, flushes = true) {
    /** @type {Promise<never>} */
    const patience = new Promise((_, reject) => {
      setTimeout(reject, MAX_WAIT_MS, new Error(say("the browser's storage does not answer")));
    });
    const database = await Promise.race([this.#open(), patience]);
    return database.transaction(STORE, mode, { durability: flushes ? "strict" : "relaxed" });
  }

  #open() {
    return (this.#database ??= openDatabase());
  }
}

/** @returns {Promise<IDBDatabase>} */
async function openDatabase() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {unknown} stored */
function encoded(stored) {
  return stored instanceof Uint8Array ? toBase64(stored) : null;
}

/** @param {unknown} error */
function explain(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return say("the browser's storage is full");
  return name === "Error" ? reasonFor(error) : say("the browser blocks storage for this page");
}
