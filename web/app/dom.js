import {tr} from './words.js';

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}.`);
  return found;
}

export const stage = element('stage', HTMLElement);
export const canvas = element('canvas', HTMLCanvasElement);

/**
 * Covers the game with a message, or with none uncovers it.
 * @param {string} [message]
 * @returns {void}
 */
export function cover(message) {
  element('cover', HTMLElement).hidden = message === undefined;
  element('progress', HTMLElement).hidden = true;
  element('message', HTMLElement).textContent = message ?? '';
  const retry = element('retry', HTMLElement);
  retry.hidden = false;
  retry.textContent = tr('Reload');
  retry.onclick = () => location.reload();
}

/**
 * Calls `action` at each event after which a browser allows sound, full screen and the like.
 * @param {() => void} action
 * @returns {void}
 */
export function onGesture(action) {
  for (const type of ['pointerdown', 'pointerup', 'touchend', 'keydown']) {
    addEventListener(type, (event) => {
      const early = event instanceof PointerEvent && type === 'pointerdown' && event.pointerType !== 'mouse';
      if (!early && (navigator.userActivation?.isActive ?? true)) action();
    }, true);
  }
}
