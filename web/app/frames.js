import {canvas, cover} from './dom.js';
import {tr} from './words.js';

const LONGEST_STEP_SECONDS = 0.1;

/** Runs the game's frames while anything moves, and sleeps while nothing does. */
export class Frames {
  /** @type {import('./crokinole.js').Game | undefined} */
  #game;
  /** @type {import('./crokinole.js').Game | undefined} The same, also while it has no graphics. */
  #started;
  #requested = false;
  #wanted = true;
  #halted = false;
  /** @type {number | undefined} When the last frame began, if another was to follow at once. */
  #lastAt;
  /** The same, whatever followed it. */
  #beganAt = performance.now();
  #before;
  #after;

  /**
   * @param {(seconds: number) => void} before is told how long the last frame took
   * @param {() => void} after
   */
  constructor(before, after) {
    this.#before = before;
    this.#after = after;
    for (const type of ['focus', 'blur', 'gamepadconnected', 'pageshow']) addEventListener(type, this.wake);
  }

  /**
   * @param {import('./crokinole.js').Game} game
   * @returns {void}
   */
  start(game) {
    this.#game = this.#started = game;
    const store = () => this.#guarded(() => game.storeNow());
    addEventListener('pagehide', store);
    document.addEventListener('visibilitychange', () => {
      this.#lastAt = undefined;
      store();
    });
    canvas.addEventListener('webglcontextlost', (event) => {
      // Without this, the browser would never give it back.
      event.preventDefault();
      this.#guarded(() => game.loseGraphics());
      this.#game = undefined;
      cover(tr('The browser has taken its graphics away for a moment. Your game is saved.'));
    });
    canvas.addEventListener('webglcontextrestored', () => this.#guarded(() => {
      if (game.restoreGraphics() !== '') return;
      this.#game = game;
      cover();
      this.wake();
    }));
    this.#run();
  }

  /** @returns {boolean} whether no frame is wanted */
  idle = () => !this.#wanted;

  /** @returns {void} */
  wake = () => {
    this.#wanted = true;
    this.#request();
  };

  /**
   * Lets the game hear its server, even while there are no frames.
   * @returns {boolean} whether it still has a server to hear
   */
  listen = () => {
    const game = this.#started;
    this.#guarded(() => game?.listen() && this.wake());
    return !this.#halted && Boolean(game?.listening());
  };

  /**
   * Acts on input inside its own event, as only there may a page copy, share or show a keyboard.
   * @returns {void}
   */
  answerNow() {
    for (let frames = 0; frames < 4 && this.#game?.hasInput(); ++frames) this.#run();
    this.wake();
  }

  /**
   * @param {string} message
   * @returns {void}
   */
  halt(message) {
    this.#halted = true;
    cover(message);
  }

  /** @returns {void} */
  #request() {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      if (this.#wanted || this.#game?.hasInput()) this.#run();
      // A gamepad sends no events.
      if (navigator.getGamepads?.().some(Boolean)) this.#request();
    });
  }

  /** @returns {void} */
  #run() {
    const game = this.#game;
    if (!game) return;
    const now = performance.now();
    const seconds = (now - (this.#lastAt ?? now)) / 1000;
    const step = Math.min(seconds, LONGEST_STEP_SECONDS);
    const skipped = (now - this.#beganAt) / 1000 - step;
    this.#beganAt = now;
    this.#guarded(() => {
      this.#before(seconds);
      this.#wanted = false;
      if (game.frame(step, skipped) || game.hasInput()) this.wake();
      this.#lastAt = this.#wanted ? now : undefined;
      this.#after();
    });
  }

  /**
   * @param {() => void} action
   * @returns {void}
   */
  #guarded(action) {
    try {
      if (!this.#halted) action();
    } catch (error) {
      this.halt(tr('The game has stopped on an error. Your shots are saved: reload, and choose Continue.'));
      throw error;
    }
  }
}
