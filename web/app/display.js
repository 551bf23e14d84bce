import {canvas, onGesture, stage} from './dom.js';

/** The canvas, with one of its pixels for each of the screen's. */
export class Display {
  width = 1;
  height = 1;
  density = 1;
  /** How long the last frame took to reach the screen, or 0 if that is not known. */
  frameSeconds = 0;
  /** The time between two of the screen's pictures, which a phone doubles to save power. */
  refreshSeconds = 1 / 60;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #wakeLock;
  #awake = false;
  /** What the player wants, which may have to wait for a gesture. */
  fullScreen = false;

  /** @param {() => void} wake */
  constructor(wake) {
    this.#measure();
    const observer = new ResizeObserver(([entry]) => {
      this.#measure(entry?.devicePixelContentBoxSize?.[0]);
      wake();
    });
    observer.observe(stage, 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype
      ? {box: 'device-pixel-content-box'} : {});
    addEventListener('resize', wake);
    void this.timeRefresh();
    // A lock is let go whenever the page is hidden.
    document.addEventListener('visibilitychange', () => this.keepAwake(this.#awake));
    onGesture(() => this.setFullScreen(this.fullScreen));
    document.addEventListener('fullscreenchange', () => {
      this.fullScreen = document.fullscreenElement !== null;
      wake();
    });
  }

  /**
   * @param {boolean} full
   * @returns {void}
   */
  setFullScreen(full) {
    this.fullScreen = full && Boolean(document.fullscreenEnabled);
    if (!full && document.fullscreenElement) void document.exitFullscreen();
    if (this.fullScreen && !document.fullscreenElement && (navigator.userActivation?.isActive ?? true)) {
      document.documentElement.requestFullscreen().catch(() => false);
    }
  }

  /**
   * @param {boolean} awake whether the screen should stay on
   * @returns {void}
   */
  keepAwake(awake) {
    this.#awake = awake;
    void this.#wakeLock?.then((lock) => lock?.release());
    this.#wakeLock = awake && !document.hidden ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined;
  }

  /**
   * For a time when the game draws nothing, so that only the screen sets the pace.
   * @param {() => boolean} [idle] whether that is still so
   * @returns {Promise<void>}
   */
  async timeRefresh(idle = () => true) {
    const SLOWEST = 1 / 30;
    let shortest = SLOWEST;
    let last = await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < 4; ++frame) {
      const now = await new Promise(requestAnimationFrame);
      if (!idle()) return;
      shortest = Math.min(shortest, (now - last) / 1000);
      last = now;
    }
    this.refreshSeconds = shortest;
  }

  /**
   * Before each frame, as a new size clears the canvas.
   * @returns {void}
   */
  fit() {
    if (this.density !== devicePixelRatio) this.#measure();
    if (canvas.width !== this.width) canvas.width = this.width;
    if (canvas.height !== this.height) canvas.height = this.height;
  }

  /**
   * @param {ResizeObserverSize} [exact] in the screen's pixels
   * @returns {void}
   */
  #measure(exact) {
    const box = stage.getBoundingClientRect();
    this.density = devicePixelRatio;
    // A desktop that is imitating a phone gives its own screen's pixels.
    const agrees = exact && Math.abs(exact.inlineSize - box.width * this.density) < 2;
    this.width = Math.max(1, agrees ? exact.inlineSize : Math.round(box.width * this.density));
    this.height = Math.max(1, agrees ? exact.blockSize : Math.round(box.height * this.density));
  }
}
