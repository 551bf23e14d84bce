import {element} from './dom.js';

/** As Widgets::Edit. */
const Edit = {goingOn: 0, ended: 1, entered: 2, tabbed: 3, tabbedBack: 4};

/** A real input over the game's own field, as nothing else brings up a phone's keyboard. */
export class TextField {
  #input = element('field', HTMLInputElement);
  #edit = Edit.goingOn;
  #mostBytes = 0;
  #placed = false;

  /** @param {() => void} wake */
  constructor(wake) {
    /** @type {(edit: number) => void} */
    const end = (edit) => {
      if (!this.#input.hidden) this.#edit ||= edit;
      wake();
    };
    this.#input.oninput = () => {
      while (new TextEncoder().encode(this.#input.value).length > this.#mostBytes) {
        this.#input.value = [...this.#input.value].slice(0, this.#mostBytes + 1).slice(0, -1).join('');
      }
      wake();
    };
    this.#input.onkeydown = (event) => {
      if (event.isComposing || !['Enter', 'Escape', 'Tab', 'ArrowUp', 'ArrowDown'].includes(event.key)) return;
      event.preventDefault();
      if (event.key === 'Tab') end(event.shiftKey ? Edit.tabbedBack : Edit.tabbed);
      else end(event.key === 'Enter' ? Edit.entered : Edit.ended);
    };
    // Not when the player has gone to another program, perhaps to copy a link.
    this.#input.onblur = () => document.hasFocus() && end(Edit.ended);
  }

  /**
   * @param {string} label
   * @param {string} text
   * @param {number} mostBytes
   * @returns {boolean} false if it is open on that field already
   */
  open(label, text, mostBytes) {
    if (!this.#input.hidden && this.#input.placeholder === label) return false;
    Object.assign(this.#input, {hidden: false, placeholder: label, ariaLabel: label, value: text});
    this.#mostBytes = mostBytes;
    this.#edit = Edit.goingOn;
    this.#input.focus();
    this.#input.select();
    return true;
  }

  /**
   * @param {...number} box left, top, width and height, in the screen's pixels
   * @returns {void}
   */
  place(...box) {
    const [left, top, width, height] = box.map((length) => `${length / devicePixelRatio}px`);
    Object.assign(this.#input.style, {left, top, width, height});
    this.#placed = true;
  }

  /** @returns {string} */
  text() {
    return this.#input.value;
  }

  /** @returns {number} */
  takeEdit() {
    if (this.#edit !== Edit.goingOn) this.#close();
    return this.#edit;
  }

  /**
   * It stays only while each frame places it.
   * @returns {void}
   */
  endFrame() {
    if (!this.#placed) this.#close();
    this.#placed = false;
  }

  /** @returns {void} */
  #close() {
    if (this.#input.hidden) return;
    this.#input.hidden = true;
    this.#input.blur();
    // The keyboard may have pushed the page up.
    scrollTo(0, 0);
  }
}
