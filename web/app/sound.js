import {onGesture} from './dom.js';

/** Mixes the sounds that the game makes. A browser allows that only after a gesture. */
export class Sound {
  /** @type {AudioNode | undefined} */
  #limiter;
  #resuming = false;

  constructor() {
    onGesture(this.start);
  }

  /** @returns {void} */
  start = () => {
    if (typeof AudioContext === 'undefined') return;
    this.#limiter ??= Sound.#open();
    const context = /** @type {AudioContext} */ (this.#limiter.context);
    // A phone call or a locked screen stops it again.
    if (context.state === 'running') return;
    this.#resuming = true;
    context.resume().catch(() => false);
    setTimeout(() => (this.#resuming = false), 1000);
  };

  /** @returns {boolean} */
  isOpen() {
    return this.#resuming || this.#limiter?.context.state === 'running';
  }

  /**
   * @param {Float32Array} samples left and right in turn, good only during this call
   * @param {number} sampleRate
   * @returns {void}
   */
  play(samples, sampleRate) {
    if (!this.#limiter) return;
    const buffer = new AudioBuffer({numberOfChannels: 2, length: samples.length / 2, sampleRate});
    for (const ear of [0, 1]) {
      const channel = buffer.getChannelData(ear);
      for (let index = 0; index < channel.length; ++index) channel[index] = samples[2 * index + ear];
    }
    const source = new AudioBufferSourceNode(this.#limiter.context, {buffer});
    source.connect(this.#limiter);
    source.start();
  }

  /** @returns {AudioNode} */
  static #open() {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, {threshold: -3, knee: 0, ratio: 20, attack: 0, release: 0.08});
    // It makes up for part of what it takes off, which this undoes.
    limiter.connect(new GainNode(context, {gain: 0.82})).connect(context.destination);
    return limiter;
  }
}
