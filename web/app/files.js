// The game's `Storage`. A key is a file's path, such as games/a.json.
//
// The small files that tabs read and rewrite are in localStorage, where that takes one task. Games
// are too large for it, so they are in IndexedDB, with a copy in memory that tabs keep in step.

/** @typedef {{text: string, written: number}} Entry */

const PREFIX = 'crokinole/';
const STORE = 'files';
const ADVICE = 'You can play on. To keep your games, choose Past games, then Export.';

/**
 * @param {string} key
 * @returns {boolean}
 */
function isSmall(key) {
  return key.startsWith('config/') || !key.includes('/');
}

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

export class Files {
  /** @type {Map<string, Entry>} Every large file, and each small one that could not be stored. */
  #memory = new Map();
  /** @type {Set<string>} Large files that the database does not have as they are. */
  #unstored = new Set();
  /** @type {Map<string, boolean>} Whether each claim of this tab still holds. */
  #claims = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  #channel = new BroadcastChannel('crokinole');
  #warned = false;
  #askedToPersist = false;
  #notify;

  /** @param {(notice: string) => void} notify */
  constructor(notify) {
    this.#notify = notify;
    this.#channel.onmessage = ({data: {key, entry}}) => {
      // What this tab could not store is all that there is of it.
      if (this.#unstored.has(key)) return;
      this.#memory.set(key, entry);
      if (this.#claims.has(key)) this.#claims.set(key, false);
    };
  }

  /** @returns {Promise<void>} */
  async open() {
    try {
      this.#database = await openDatabase();
      const store = this.#database.transaction(STORE).objectStore(STORE);
      const [keys, entries] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
      keys.map(String).forEach((key, index) => this.#memory.set(key, this.#memory.get(key) ?? entries[index]));
    } catch (error) {
      this.#warn(error);
    }
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  has(key) {
    return this.read(key) !== undefined;
  }

  /**
   * @param {string} key
   * @returns {string | undefined}
   */
  read(key) {
    if (this.#memory.has(key) || !isSmall(key)) return this.#memory.get(key)?.text;
    return this.#small((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  /**
   * @param {string} folder
   * @returns {{file: string, written: number}[]}
   */
  list(folder) {
    const small = (this.#small(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...small.map((key) => key.slice(PREFIX.length)), ...this.#memory.keys()])]
      .filter((key) => key.startsWith(folder) && !key.includes('/', folder.length))
      .map((key) => ({file: key.slice(folder.length), written: this.#memory.get(key)?.written ?? 0}));
  }

  /**
   * @param {string} key
   * @param {string} text
   * @returns {void}
   */
  write(key, text) {
    const entry = {text, written: Date.now()};
    this.#memory.set(key, entry);
    if (isSmall(key)) {
      this.#small((storage) => {
        storage.setItem(PREFIX + key, text);
        this.#memory.delete(key);
      });
      return;
    }
    this.#channel.postMessage({key, entry});
    this.#unstored.add(key);
    void this.#store();
  }

  /**
   * For a small file.
   * @param {string} from
   * @param {string} to
   * @returns {boolean}
   */
  rename(from, to) {
    return this.#small((storage) => {
      storage.setItem(PREFIX + to, this.read(from) ?? '');
      storage.removeItem(PREFIX + from);
      this.#memory.delete(from);
      return true;
    }) ?? false;
  }

  /**
   * @param {string} key
   * @returns {boolean} false if this tab has it already
   */
  claim(key) {
    return !this.#claims.has(key) && Boolean(this.#claims.set(key, true));
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  keepsClaim(key) {
    return this.#claims.get(key) ?? false;
  }

  /**
   * @param {string} key
   * @returns {void}
   */
  release(key) {
    this.#claims.delete(key);
  }

  /**
   * @template Result
   * @param {(storage: Storage) => Result} use
   * @returns {Result | undefined}
   */
  #small(use) {
    try {
      return use(localStorage);
    } catch (error) {
      return void this.#warn(error);
    }
  }

  /**
   * Tries again with all that has failed before.
   * @returns {Promise<void>}
   */
  async #store() {
    const keys = [...this.#unstored];
    this.#unstored.clear();
    try {
      // A phone may close the connection while the page sleeps.
      const database = this.#database ??= await openDatabase();
      const transaction = database.transaction(STORE, 'readwrite');
      for (const key of keys) transaction.objectStore(STORE).put(this.#memory.get(key), key);
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => false);
      this.#askedToPersist = true;
    } catch (error) {
      for (const key of keys) this.#unstored.add(key);
      const closed = this.#database && error instanceof DOMException && error.name === 'InvalidStateError';
      if (!closed) return this.#warn(error);
      this.#database = undefined;
      return this.#store();
    }
  }

  /**
   * @param {unknown} error
   * @returns {void}
   */
  #warn(error) {
    if (this.#warned) return;
    this.#warned = true;
    this.#notify(error instanceof DOMException && error.name === 'QuotaExceededError'
      ? `This browser's storage is full, so nothing more is saved. ${ADVICE}`
      : `This browser refuses to store anything, so nothing is saved. ${ADVICE}`);
  }
}
