import {element} from './dom.js';
import {setLanguage, tr} from './words.js';

/** @typedef {{files: {name: string, bytes: Uint8Array}[], notices: string[], link?: string}} Arrivals */

// A phone might not survive reading more.
const MOST_FILE_BYTES = 256 << 20;
const KEPT_LINK = 'crokinole-link';

/** The game's `Shell`: files, links and the clipboard. */
export class Shell {
  site = location.origin + location.pathname.replace(/index\.html$/, '');
  canSend = 'share' in navigator;
  /** @type {Arrivals} */
  #arrivals = {files: [], notices: []};
  /** @type {string | undefined} */
  #pasted;
  /** @type {{prompt(): Promise<unknown>} | undefined} */
  #installer;
  #picker = element('picker', HTMLInputElement);
  #wake;
  #room = '';

  /** @param {() => void} wake */
  constructor(wake) {
    this.#wake = wake;
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
    if (arrival?.type === 'reload') this.#withSession((session) => (this.#arrivals.link = session.getItem(KEPT_LINK) ?? undefined));
    this.keepLink('');
    this.#takeLink();
    addEventListener('hashchange', () => this.#takeLink());
    this.#picker.onchange = () => this.#read([...this.#picker.files ?? []]);
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      void this.#read([...event.dataTransfer?.files ?? []]);
    });
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#installer = /** @type {Event & {prompt(): Promise<unknown>}} */ (event);
      wake();
    });
  }

  /**
   * @param {() => void} paste presses the game's key for it
   * @returns {void}
   */
  followPaste(paste) {
    addEventListener('paste', (event) => {
      if (event.target instanceof HTMLInputElement) return;
      this.#pasted = event.clipboardData?.getData('text');
      paste();
      this.#pasted = undefined;
    });
  }

  /** @returns {string | undefined} only while the player is pasting */
  pasted() {
    return this.#pasted;
  }

  /**
   * @param {string} notice
   * @returns {void}
   */
  notify = (notice) => {
    this.#arrivals.notices.push(notice);
    this.#wake();
  };

  /** The player's languages, the likeliest first. */
  languages = navigator.languages;
  setLanguage = setLanguage;

  /** @returns {Arrivals} */
  takeArrivals() {
    const arrivals = this.#arrivals;
    this.#arrivals = {files: [], notices: []};
    return arrivals;
  }

  /**
   * @param {string} text
   * @returns {boolean}
   */
  copy(text) {
    // The old way, as plain HTTP has no other.
    const holder = Object.assign(document.createElement('textarea'), {value: text, readOnly: true});
    document.body.append(holder);
    holder.select();
    const copied = document.execCommand('copy');
    holder.remove();
    if (copied || !navigator.clipboard) return copied;
    navigator.clipboard.writeText(text).catch(() => this.notify(tr('The browser refused the clipboard after all.')));
    return true;
  }

  /**
   * @param {string} title
   * @param {string} text
   * @param {string} url
   * @returns {void}
   */
  send(title, text, url) {
    navigator.share(text ? {title, text, url} : {title, url}).catch((error) => {
      if (error.name !== 'AbortError') this.notify(tr('The browser would not send the link. Copy it instead.'));
    });
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @returns {void}
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
    Object.assign(document.createElement('a'), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @returns {void} */
  askForFiles() {
    this.#picker.value = '';
    this.#picker.click();
  }

  /** @returns {boolean} */
  get canInstall() {
    return this.#installer !== undefined;
  }

  /** @returns {void} */
  install() {
    this.#installer?.prompt().catch(() => false);
    this.#installer = undefined;
  }

  /**
   * @param {string} code
   * @returns {void}
   */
  showRoom(code) {
    const room = code && `#room=${code}`;
    if (room === this.#room) return;
    this.#room = room;
    history.replaceState(history.state, '', location.pathname + location.search + room);
  }

  /**
   * @param {string} link
   * @returns {void}
   */
  keepLink(link) {
    this.#withSession((session) => (link ? session.setItem(KEPT_LINK, link) : session.removeItem(KEPT_LINK)));
  }

  /**
   * @param {(session: Storage) => unknown} use
   * @returns {void}
   */
  #withSession(use) {
    try {
      use(sessionStorage);
    } catch {
      // Where storage is refused, a reload leads to the title screen.
    }
  }

  /**
   * Takes it off the address, so that Back does not open it again. A room's stays until the game has left it.
   * @returns {void}
   */
  #takeLink() {
    if (location.hash.length < 2 || location.hash === this.#room) return;
    // Some programs escape what they pass on.
    this.#arrivals.link = this.site + location.hash.replace(/%([0-7][0-9a-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
    if (location.hash.startsWith('#room=')) this.#room = location.hash;
    else history.replaceState(history.state, '', location.pathname + location.search);
    this.#wake();
  }

  /**
   * @param {File[]} chosen
   * @returns {Promise<void>}
   */
  async #read(chosen) {
    const files = [];
    for (const file of chosen) {
      const buffer = file.size > MOST_FILE_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
      if (buffer) files.push({name: file.name, bytes: new Uint8Array(buffer)});
      else this.notify(`${file.name}: ${file.size > MOST_FILE_BYTES ? tr('it is too large') : tr('it could not be read')}.`);
    }
    this.#arrivals.files.push(...files);
    this.#wake();
  }
}
