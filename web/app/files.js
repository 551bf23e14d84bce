// The game's `Storage`. A key is a file's path, such as games/a.json.
//
// The small files that tabs read and rewrite are in localStorage, where that takes one task. The
// rest are in a GameStore.

import {GameStore} from './game-store.js';
import {tr} from './words.js';

const PREFIX = 'crokinole/';

/**
 * @param {string} key
 * @returns {boolean}
 */
function isSmall(key) {
  return key.startsWith('config/') || !key.includes('/');
}

/**
 * A player may have results and no game, as from the daily shots.
 * @param {string} key
 * @returns {boolean}
 */
function holdsResults(key) {
  return key.startsWith('statistics');
}

export class Files {
  /** @type {Map<string, string>} The small files that could not be stored. */
  #memory = new Map();
  /** @type {Map<string, boolean>} Whether each claim of this tab still holds. */
  #claims = new Map();
  #games = new GameStore((error) => this.#warn(error), (key) => {
    if (this.#claims.has(key)) this.#claims.set(key, false);
  }, () => void this.#askToLast());
  /** Whether the browser may delete all this after a week with no visit. */
  atRisk = false;
  #askedToLast = false;
  #warned = false;
  #notify;

  /** @param {(notice: string) => void} notify */
  constructor(notify) {
    this.#notify = notify;
  }

  /** @returns {Promise<void>} */
  async open() {
    await this.#games.open();
    const hasResults = this.list('').some(({file}) => holdsResults(file));
    if (hasResults || this.#games.list('games/').length > 0) void this.#askToLast();
  }

  /**
   * Not before there is something to keep, as some browsers put the question to the player.
   * @returns {Promise<void>}
   */
  async #askToLast() {
    if (this.#askedToLast) return;
    this.#askedToLast = true;
    const lasts = await navigator.storage?.persist?.().catch(() => false);
    // Only Apple's browsers have that limit, and not for a page on the home screen.
    this.atRisk = !lasts && 'GestureEvent' in window && !matchMedia('(display-mode: standalone)').matches;
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  has(key) {
    return isSmall(key) ? this.read(key) !== undefined : this.#games.has(key);
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  load(key) {
    return this.#games.load(key);
  }

  /** @returns {boolean} */
  loadAll() {
    return this.#games.loadAll();
  }

  /**
   * @param {string} key
   * @returns {string | undefined}
   */
  read(key) {
    if (!isSmall(key)) return this.#games.read(key);
    return this.#memory.get(key) ?? this.#small((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  /**
   * @param {string} folder
   * @returns {{file: string, written: number}[]}
   */
  list(folder) {
    if (!isSmall(folder)) return this.#games.list(folder);
    const stored = (this.#small(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#memory.keys()])]
      .filter((key) => key.startsWith(folder) && !key.includes('/', folder.length))
      .map((key) => ({file: key.slice(folder.length), written: Date.now()}));
  }

  /**
   * @param {string} key
   * @param {string} text
   * @returns {void}
   */
  write(key, text) {
    if (!isSmall(key)) return this.#games.write(key, {text, written: Date.now()});
    if (holdsResults(key)) void this.#askToLast();
    this.#memory.set(key, text);
    this.#small((storage) => {
      storage.setItem(PREFIX + key, text);
      this.#memory.delete(key);
    });
  }

  /**
   * For a large file that has just been written.
   * @param {string} key
   * @param {number} written
   * @returns {void}
   */
  setDate(key, written) {
    const text = this.#games.read(key);
    if (text !== undefined) this.#games.write(key, {text, written});
  }

  /**
   * @param {string} key
   * @returns {void}
   */
  remove(key) {
    if (!isSmall(key)) return this.#games.write(key);
    this.#memory.delete(key);
    this.#small((storage) => storage.removeItem(PREFIX + key));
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
   * @param {unknown} error
   * @returns {void}
   */
  #warn(error) {
    if (this.#warned) return;
    this.#warned = true;
    const cause = error instanceof DOMException && error.name === 'QuotaExceededError'
      ? tr("This browser's storage is full, so nothing more is saved.")
      : tr('This browser refuses to store anything, so nothing is saved.');
    this.#notify(`${cause} ${tr('You can play on. To keep your games, choose Games, then Export.')}`);
  }
}
