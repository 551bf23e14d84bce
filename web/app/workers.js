/** @typedef {{ticket: number, name: string, request: Uint8Array, failures: number}} Job */
/** @typedef {{worker: Worker, job?: Job}} Slot */

// Two at least, so that a bot need not wait for a review.
const MOST_WORKERS = Math.max(2, Math.min(4, (navigator.hardwareConcurrency || 2) - 1));
// A busy worker hears nothing, and can only be ended. Most jobs finish sooner than a new one starts.
const GRACE_MILLISECONDS = 150;

/** The game's `Jobs`. */
export class Workers {
  /** @type {Slot[]} */
  #slots = [];
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Map<number, Uint8Array | undefined>} By ticket, for each job that is still wanted. */
  #results = new Map();
  #tickets = 0;
  #program;
  #giveUp;

  /**
   * @param {import('./loader.js').Program} program
   * @param {() => void} giveUp is called if a job fails in one worker after another
   */
  constructor(program, giveUp) {
    this.#program = program;
    this.#giveUp = giveUp;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} request
   * @returns {number}
   */
  start(name, request) {
    const ticket = ++this.#tickets;
    this.#results.set(ticket, undefined);
    this.#waiting.push({ticket, name, request, failures: 0});
    this.#handOut();
    return ticket;
  }

  /**
   * @param {number} ticket
   * @returns {Uint8Array | undefined}
   */
  take(ticket) {
    const result = this.#results.get(ticket);
    if (result) this.#results.delete(ticket);
    return result;
  }

  /**
   * @param {number} ticket
   * @returns {void}
   */
  cancel(ticket) {
    this.#results.delete(ticket);
    this.#waiting = this.#waiting.filter((job) => job.ticket !== ticket);
    setTimeout(() => {
      const slot = this.#slots.find(({job}) => job?.ticket === ticket);
      if (slot) this.#end(slot);
    }, GRACE_MILLISECONDS);
  }

  /** @returns {void} */
  #handOut() {
    while (this.#waiting.length > 0) {
      const slot = this.#slots.find(({job}) => !job) ?? this.#open();
      if (!slot) return;
      slot.job = this.#waiting.shift();
      slot.worker.postMessage(slot.job);
    }
  }

  /** @returns {Slot | undefined} */
  #open() {
    if (this.#slots.length === MOST_WORKERS) return undefined;
    /** @type {Slot} */
    const slot = {worker: new Worker(this.#program.worker, {type: 'module'})};
    slot.worker.postMessage(this.#program);
    slot.worker.onerror = () => this.#finish(slot, undefined);
    slot.worker.onmessage = ({data}) => this.#finish(slot, data);
    this.#slots.push(slot);
    return slot;
  }

  /**
   * @param {Slot} slot
   * @param {Uint8Array | undefined} result
   * @returns {void}
   */
  #finish(slot, result) {
    const job = slot.job && this.#results.has(slot.job.ticket) ? slot.job : undefined;
    slot.job = undefined;
    if (job && result) this.#results.set(job.ticket, result);
    if (result) return this.#handOut();
    if (job && ++job.failures > 2) return this.#giveUp();
    if (job) this.#waiting.unshift(job);
    this.#end(slot);
  }

  /**
   * @param {Slot} slot
   * @returns {void}
   */
  #end(slot) {
    slot.job = undefined;
    slot.worker.terminate();
    this.#slots = this.#slots.filter((other) => other !== slot);
    this.#handOut();
  }
}
