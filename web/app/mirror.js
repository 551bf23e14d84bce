// Mirrors each screen as real elements, for a screen reader, and says what happens in the game.

import {element} from './dom.js';
import {isModifier} from './keys.js';
import {tr} from './words.js';

/**
 * Words or a control, as src/window/mirror.cpp gives it.
 * @typedef {object} Part
 * @property {string} role
 * @property {string} label
 * @property {string} [id]
 * @property {string} [value]
 * @property {boolean} [enabled]
 * @property {boolean} [selected]
 * @property {boolean} [on]
 * @property {number} [now]
 * @property {number} [low]
 * @property {number} [high]
 * @property {number} [step]
 * @property {string[]} [options]
 */
/** @typedef {{screen: string, title: string, dialog: boolean, scanning: boolean, focus: string, parts: Part[], news: string[], answer: string}} Screen */

/** As ControlUse::Kind. */
const Use = {focus: 0, press: 1, set: 2, type: 3, endTyping: 4, enter: 5};
/** @type {Record<string, string>} */
const INPUT_TYPES = {'toggle': 'checkbox', 'number': 'number', 'slider': 'range', 'text-field': 'text'};
const MOST_NEWS = 30;

/**
 * Only what has changed is touched, as a reader may say each change.
 * @param {HTMLElement} node
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @returns {void}
 */
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== `${value}`) node.setAttribute(name, `${value}`);
  }
}

/**
 * @param {HTMLElement} node
 * @param {string} text
 * @returns {void}
 */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {HTMLElement} node
 * @param {Part} part
 * @returns {void}
 */
function fill(node, {role, label, value, enabled, selected, on, now, low, high, step, options = []}) {
  if (role === 'text') return setText(node, label);
  // One that was disabled outright would lose the focus.
  setAttributes(node, {'aria-disabled': enabled ? undefined : true});
  if (node instanceof HTMLButtonElement) {
    setText(node, value ? `${label}: ${value}` : label);
    return setAttributes(node, {'aria-current': selected || undefined});
  }
  setAttributes(node, {'aria-label': label});
  if (node instanceof HTMLSelectElement) {
    if ([...node.options].map(({text}) => text).join() !== options.join()) node.replaceChildren(...options.map((text) => new Option(text)));
    node.selectedIndex = now ?? 0;
  } else if (node instanceof HTMLInputElement) {
    if (role === 'toggle') return void (node.checked = Boolean(on));
    setAttributes(node, role === 'text-field' ? {maxlength: high} : {'min': low, 'max': high, 'step': step || 'any', 'aria-valuetext': value || undefined});
    if (role === 'slider' || node !== document.activeElement) node.value = `${now ?? value}`;
  }
}

export class Mirror {
  #root = element('mirror', HTMLElement);
  #title = element('mirror-title', HTMLElement);
  #parts = element('mirror-parts', HTMLElement);
  #news = element('mirror-news', HTMLElement);
  #offer = element('mirror-offer', HTMLElement);
  /** @type {Map<string, HTMLElement>} By role and id, or for words by their place among the words. */
  #nodes = new Map();
  /** @type {Screen | null} */
  #shown = null;
  /** @type {string[]} */
  #said = [];
  /** Whether the answer is to be said again, as the player has asked for it. */
  #asked = false;
  #last = '';
  #game;
  #frames;

  /**
   * @param {import('./crokinole.js').Game} game
   * @param {import('./frames.js').Frames} frames
   */
  constructor(game, frames) {
    this.#game = game;
    this.#frames = frames;
    this.#offer.onclick = () => {
      game.startMirror();
      frames.wake();
    };
    this.#offer.onkeydown = (event) => {
      if (event.key === 'Enter' || event.key === ' ' || isModifier(event)) return;
      event.preventDefault();
      this.#offer.blur();
    };
    this.#root.onkeydown = (event) => {
      if (event.key !== 'Escape') return;
      game.addBack();
      frames.wake();
    };
  }

  /**
   * After each frame.
   * @returns {void}
   */
  update() {
    const json = this.#game.mirror();
    if (json === 'null') setText(this.#offer, tr('Play with a screen reader'));
    if (json !== this.#last || this.#asked) this.#show(json);
    // The control that had the focus has gone, or the game's own field has closed.
    if (this.#shown && document.activeElement === document.body && document.hasFocus()) this.#focusOn(this.#shown.focus);
  }

  /**
   * @param {string} json
   * @returns {void}
   */
  #show(json) {
    this.#last = json;
    const before = this.#shown;
    /** @type {Screen | null} */
    const screen = this.#shown = JSON.parse(json);
    this.#root.hidden = !screen;
    this.#offer.hidden = Boolean(screen);
    if (!screen) return;

    const retitled = screen.dialog && screen.screen === before?.screen && screen.title !== before.title;
    setText(this.#title, screen.title);
    this.#arrange(screen.parts);
    if (this.#asked) this.#said = this.#said.filter((words) => words !== screen.answer);
    this.#asked = false;
    this.#announce([retitled ? screen.title : '', ...screen.news, screen.answer].filter(Boolean));
    // A field that the game has opened keeps the keys.
    if (document.activeElement?.id === 'field') return;
    if (screen.screen !== before?.screen) return this.#title.focus();
    if (screen.scanning && screen.focus !== before.focus) this.#focusOn(screen.focus);
  }

  /**
   * @param {string} id
   * @returns {void}
   */
  #focusOn(id) {
    ([...this.#nodes.values()].find((node) => node.dataset.id === id) ?? this.#title).focus();
  }

  /**
   * @param {Part[]} parts
   * @returns {void}
   */
  #arrange(parts) {
    let words = 0;
    const nodes = new Map(parts.map((part) => {
      const key = `${part.role} ${part.id ?? words++}`;
      const node = this.#nodes.get(key) ?? this.#make(part);
      fill(node, part);
      return [key, node];
    }));
    for (const [key, node] of this.#nodes) if (!nodes.has(key)) node.remove();
    this.#nodes = nodes;
    // The others are moved round the one with the focus, which would lose it if it were moved.
    let next = this.#parts.firstChild;
    for (const node of nodes.values()) {
      if (node === next || node === document.activeElement) next = node.nextSibling;
      else this.#parts.insertBefore(node, next);
    }
  }

  /**
   * @param {Part} part
   * @returns {HTMLElement}
   */
  #make({role, id = ''}) {
    if (role === 'text') return document.createElement('p');
    /** @type {(kind: number, number?: number, text?: string) => void} */
    const use = (kind, number = 0, text = '') => {
      this.#game.useControl(id, kind, number, text);
      if (kind === Use.focus) return this.#frames.wake();
      this.#asked = id === 'Describe';
      // The game may refuse it, and the element must then go back.
      this.#last = '';
      this.#frames.answerNow();
    };
    const node = document.createElement(role === 'choice' ? 'select' : (role in INPUT_TYPES ? 'input' : 'button'));
    node.dataset.id = id;
    node.onfocus = () => use(Use.focus);
    if (node instanceof HTMLSelectElement) {
      node.onchange = () => use(Use.set, node.selectedIndex);
    } else if (node instanceof HTMLButtonElement) {
      node.onclick = () => use(Use.press);
    } else {
      node.type = INPUT_TYPES[role] ?? 'text';
      if (role === 'toggle') node.setAttribute('role', 'switch');
      node.oninput = () => use({'toggle': Use.press, 'text-field': Use.type}[role] ?? Use.set, Number(node.value) || 0, node.value);
      if (role !== 'text-field') return node;
      node.onblur = () => {
        // It may be leaving the page, in the middle of a frame.
        this.#game.useControl(id, Use.endTyping, 0, '');
        this.#frames.wake();
      };
      node.onkeydown = (event) => void (event.key === 'Enter' && !event.isComposing && use(Use.enter));
    }
    return node;
  }

  /**
   * @param {string[]} news
   * @returns {void}
   */
  #announce(news) {
    for (const words of news.filter((each) => !this.#said.includes(each))) {
      this.#news.append(Object.assign(document.createElement('p'), {textContent: words}));
    }
    this.#said = news;
    while (this.#news.childElementCount > MOST_NEWS) this.#news.firstChild?.remove();
  }
}
