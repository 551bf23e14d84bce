import {tr} from './words.js';

// Timers slow down in a hidden tab, but messages still arrive.
const POLL_MILLISECONDS = 100;
const MOST_UNREAD = 10_000;
// A server takes the usual codes, as of a page that closes, for leaving the room.
const NOT_LEAVING = 4000;
// Safari can leave a connection neither open nor closed for good. The game then tries another.
const OPENING_MILLISECONDS = 6000;

/** The game's `Socket`. */
class Line {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {string[]} */
  #arrived = [];
  /** @type {string[]} */
  #unsent = [];
  /** @type {string | undefined} */
  #ended;

  /**
   * @param {string} url
   * @param {number} mostBytes
   * @param {() => void} poll
   */
  constructor(url, mostBytes, poll) {
    // Some browsers throw at this, and others only report an error later.
    const mixed = location.protocol === 'https:' && url.startsWith('ws:');
    let ending = mixed ? tr('a page on https may only use a server on https') : tr('no game server answers there');
    try {
      this.#socket = new WebSocket(url);
    } catch {
      this.#ended = mixed ? ending : tr('the browser refused the address');
      return;
    }
    setTimeout(() => this.#socket?.readyState === WebSocket.CONNECTING && this.close(ending), OPENING_MILLISECONDS);
    this.#socket.onopen = () => {
      ending = tr('the connection was closed');
      for (const text of this.#unsent.splice(0)) this.send(text);
    };
    this.#socket.onmessage = ({data}) => {
      if (typeof data === 'string' && data.length <= mostBytes && this.#arrived.length < MOST_UNREAD) this.#arrived.push(data);
      else this.close(tr('the server sent too much, or no text'));
      poll();
    };
    this.#socket.onclose = () => {
      this.#ended ??= ending;
      poll();
    };
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
    else this.#unsent.push(text);
  }

  /** @returns {string | undefined} */
  receive() {
    return this.#arrived.shift();
  }

  /** @returns {string | undefined} */
  ended() {
    return this.#arrived.length === 0 ? this.#ended : undefined;
  }

  /**
   * @param {string} [why]
   * @returns {void}
   */
  close(why = 'closed') {
    this.#ended ??= why;
    this.#socket?.close(NOT_LEAVING);
  }
}

/** The game's `Sockets`. */
export class Sockets {
  /** @type {number | undefined} */
  #timer;
  #poll;

  /** @param {() => boolean} poll lets the game listen, and returns whether it has more to hear */
  constructor(poll) {
    this.#poll = poll;
  }

  /**
   * @param {string} url
   * @param {number} mostBytes
   * @returns {Line}
   */
  open(url, mostBytes) {
    this.#timer ??= setInterval(() => {
      if (this.#poll()) return;
      clearInterval(this.#timer);
      this.#timer = undefined;
    }, POLL_MILLISECONDS);
    return new Line(url, mostBytes, this.#poll);
  }
}
