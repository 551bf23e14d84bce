// Games and drills, which are too large for localStorage, in IndexedDB. Only their names and dates
// are read when the page opens. A file is fetched when it is wanted, and tabs keep each other in step.

/** @typedef {{text: string, written: number}} Entry */

const STORE = 'files';
/** Before a file's key, for an entry with only its date. By itself, it says that every file has one. */
const DATE = 'written/';
const MOST_TRIES = 4;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  const request = indexedDB.open('crokinole', 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

/**
 * @param {string} start
 * @returns {IDBKeyRange}
 */
function keysFrom(start) {
  return IDBKeyRange.bound(start, `${start}\uffff`);
}

/**
 * @param {IDBObjectStore} store
 * @param {IDBKeyRange} range
 * @returns {Promise<[string, any][]>}
 */
async function entriesIn(store, range) {
  const [keys, values] = await Promise.all([resultOf(store.getAllKeys(range)), resultOf(store.getAll(range))]);
  return keys.map((key, index) => [String(key), values[index]]);
}

export class GameStore {
  /** @type {Map<string, number>} When each file was written, in milliseconds since 1970. */
  #dates = new Map();
  /** @type {Map<string, string>} The files that have been fetched, or written since the page opened. */
  #texts = new Map();
  /** @type {Set<string>} Those that the database does not have as they are, or still has. */
  #unstored = new Set();
  /** @type {Set<string>} Those that are being fetched. */
  #fetching = new Set();
  /** @type {Set<string>} Those that could not be, which the next read reports. */
  #failed = new Set();
  /** @type {Set<string>} Those that have been removed since the page opened. */
  #removed = new Set();
  /** @type {IDBDatabase | undefined} */
  #database;
  #channel = new BroadcastChannel('crokinole');
  #storeQueued = false;
  #warn;
  #stored;

  /**
   * @param {(error: unknown) => void} warn
   * @param {(key: string) => void} changedElsewhere
   * @param {() => void} stored is called after each write
   */
  constructor(warn, changedElsewhere, stored) {
    this.#stored = stored;
    this.#warn = warn;
    this.#channel.onmessage = ({data: {key, entry}}) => {
      // What this tab could not store is all that there is of it.
      if (this.#unstored.has(key)) return;
      this.#set(key, entry);
      changedElsewhere(key);
    };
  }

  /** @returns {Promise<void>} */
  async open() {
    try {
      await this.#reading(async () => {});
      const [dates] = await Promise.all([
        this.#reading((store) => entriesIn(store, keysFrom(DATE))),
        this.#fetchFolder('drills/'),
      ]);
      for (const [key, written] of dates) {
        if (key !== DATE && !this.#dates.has(key.slice(DATE.length))) this.#dates.set(key.slice(DATE.length), written);
      }
      if (dates[0]?.[0] === DATE) {
        // A tab of release 2 may have been left open, and have saved a game since.
        setTimeout(() => this.#dateOlderFiles(), 5000);
      } else {
        void this.#dateOlderFiles(await this.#listUndatedFiles());
      }
      // It is most likely the one to continue.
      const games = this.list('games/');
      if (games.length > 0) await this.#fetch(`games/${games.reduce((a, b) => (b.written > a.written ? b : a)).file}`);
    } catch (error) {
      this.#warn(error);
    }
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  has(key) {
    return this.#dates.has(key);
  }

  /**
   * @param {string} folder
   * @returns {{file: string, written: number}[]}
   */
  list(folder) {
    return [...this.#dates].filter(([key]) => key.startsWith(folder) && !key.includes('/', folder.length))
      .map(([key, written]) => ({file: key.slice(folder.length), written}));
  }

  /**
   * @param {string} key
   * @returns {boolean} whether `read` now has its answer
   */
  load(key) {
    if (!this.has(key) || this.#texts.has(key) || this.#failed.has(key)) return true;
    if (!this.#fetching.has(key)) void this.#fetch(key);
    return false;
  }

  /** @returns {boolean} whether `read` now has every answer */
  loadAll() {
    return [...this.#dates.keys()].filter((key) => !this.load(key)).length === 0;
  }

  /**
   * @param {string} key
   * @returns {string | undefined}
   */
  read(key) {
    this.#failed.delete(key);
    return this.#texts.get(key);
  }

  /**
   * @param {string} key
   * @param {Entry} [entry] none to remove the file
   * @returns {void}
   */
  write(key, entry) {
    this.#set(key, entry);
    this.#channel.postMessage({key, entry});
    this.#unstored.add(key);
    // All that one frame writes is one transaction, so a file that is moved cannot be lost on its way.
    if (!this.#storeQueued) queueMicrotask(() => this.#store());
    this.#storeQueued = true;
  }

  /**
   * @param {string} key
   * @param {Entry | undefined} entry
   * @returns {void}
   */
  #set(key, entry) {
    if (entry) {
      this.#dates.set(key, entry.written);
      this.#texts.set(key, entry.text);
    } else {
      this.#dates.delete(key);
      this.#texts.delete(key);
      this.#removed.add(key);
    }
  }

  /**
   * A phone may lose the connection while the page sleeps, which shows only when it is next used.
   * So what fails is tried again, with a new one.
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<Result>} use
   * @returns {Promise<Result>}
   */
  async #using(mode, use) {
    for (let tries = 1; ; ++tries) {
      try {
        return await use((this.#database ??= await openDatabase()).transaction(STORE, mode).objectStore(STORE));
      } catch (error) {
        const lost = error instanceof DOMException && ['InvalidStateError', 'UnknownError'].includes(error.name);
        if (!lost || tries === MOST_TRIES) throw error;
        this.#database?.close();
        this.#database = undefined;
        await new Promise((resolve) => setTimeout(resolve, 200 * (tries - 1)));
      }
    }
  }

  /**
   * @template Result
   * @param {(store: IDBObjectStore) => Promise<Result>} use
   * @returns {Promise<Result>}
   */
  #reading(use) {
    return this.#using('readonly', use);
  }

  /**
   * @param {string} key
   * @returns {Promise<void>}
   */
  async #fetch(key) {
    this.#fetching.add(key);
    const entry = await this.#reading((store) => resultOf(store.get(key))).catch(() => undefined);
    this.#fetching.delete(key);
    // It may have been written or removed meanwhile.
    if (!this.has(key) || this.#texts.has(key)) return;
    if (entry) this.#set(key, entry);
    else this.#failed.add(key);
  }

  /**
   * @param {string} folder
   * @returns {Promise<void>}
   */
  async #fetchFolder(folder) {
    for (const [key, entry] of await this.#reading((store) => entriesIn(store, keysFrom(folder)))) {
      if (!this.#texts.has(key)) this.#set(key, entry);
    }
  }

  /**
   * Release 2 kept a file's date only with its text. Until that is read, its name must do.
   * @returns {Promise<string[]>}
   */
  async #listUndatedFiles() {
    const keys = (await this.#reading((store) => resultOf(store.getAllKeys()))).map(String)
      .filter((key) => !key.startsWith(DATE) && !this.has(key) && !this.#removed.has(key));
    for (const key of keys) {
      const begun = key.replace(/^games\/(.{10})-(\d\d)(\d\d)(\d\d)-.*/, '$1T$2:$3:$4');
      this.#dates.set(key, (begun !== key && Date.parse(begun)) || 0);
    }
    return keys;
  }

  /**
   * A few at a time, so that neither play nor memory suffers. If the page closes first, the next
   * visit goes on with it.
   * @param {string[]} [undated]
   * @returns {Promise<void>}
   */
  async #dateOlderFiles(undated) {
    try {
      const keys = undated ?? await this.#listUndatedFiles();
      do {
        const some = keys.splice(0, 20);
        await this.#using('readwrite', async (store) => {
          await Promise.all(some.map(async (key) => {
            const entry = await resultOf(store.get(key));
            if (!entry) return;
            store.put(entry.written, DATE + key);
            if (this.has(key) && !this.#texts.has(key)) this.#dates.set(key, entry.written);
          }));
          if (keys.length === 0) store.put(0, DATE);
        });
        if (keys.length > 0) await new Promise((resolve) => setTimeout(resolve, 100));
      } while (keys.length > 0);
    } catch (error) {
      this.#warn(error);
    }
  }

  /**
   * Tries again with all that has failed before.
   * @returns {Promise<void>}
   */
  async #store() {
    this.#storeQueued = false;
    const keys = [...this.#unstored];
    this.#unstored.clear();
    try {
      await this.#using('readwrite', (store) => this.#put(store, keys));
    } catch (error) {
      for (const key of keys) this.#unstored.add(key);
      this.#warn(error);
    }
    this.#stored();
  }

  /**
   * All of them, or none.
   * @param {IDBObjectStore} store
   * @param {string[]} keys
   * @returns {Promise<unknown>}
   */
  #put(store, keys) {
    const {transaction} = store;
    try {
      for (const key of keys) {
        const [text, written] = [this.#texts.get(key), this.#dates.get(key)];
        if (text === undefined) {
          store.delete(key);
          store.delete(DATE + key);
        } else {
          store.put({text, written}, key);
          store.put(written, DATE + key);
        }
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
