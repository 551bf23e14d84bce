import {element} from './dom.js';

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isTheBrowsers(event) {
  if (/^(F5|F6|F11|F12)$/.test(event.key) || (event.altKey && event.key !== 'Alt')) return true;
  // Paste comes back as an event of its own, with the text.
  const theGames = /^(Control|Meta|Shift|c|s|z)$/i.test(event.key) || /^Key[CSZ]$/.test(event.code);
  return (event.ctrlKey || event.metaKey) && !theGames;
}

/**
 * A screen reader is worked and hushed with these.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export function isModifier(event) {
  return /^(Control|Shift|Alt|Meta|CapsLock|Insert)$/.test(event.key);
}

/**
 * SDL reads the keys, and would take them all. It must start before this is called.
 * @param {import('./frames.js').Frames} frames
 * @returns {void}
 */
export function followKeys(frames) {
  // A first Tab reaches the offer for screen readers. Once that is taken, every Tab is the page's.
  let fresh = true;
  addEventListener('pointerdown', () => (fresh = false));
  /** @type {(event: KeyboardEvent) => boolean} */
  const movesFocus = (event) => event.key === 'Tab' && (fresh || !element('mirror', HTMLElement).hidden);
  for (const type of /** @type {const} */ (['keydown', 'keypress'])) {
    // An event reaches the document before the window, where SDL listens.
    document.addEventListener(type, (event) => {
      if (event.target !== document.body || isTheBrowsers(event) || movesFocus(event)) event.stopPropagation();
      else if (event.metaKey) event.preventDefault();
      fresh &&= isModifier(event);
    });
  }
  // SDL would cancel the release of Space, which is what presses a real button.
  document.addEventListener('keyup', (event) => {
    if (event.target instanceof Element && event.target.closest('#mirror, #mirror-offer')) event.stopPropagation();
  });
  addEventListener('keydown', (event) => (event.repeat ? frames.wake() : frames.answerNow()));
  addEventListener('keyup', frames.wake);
}
