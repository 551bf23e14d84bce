import {onGesture} from './dom.js';

/**
 * Makes Back open the menu or close a dialog, by keeping one more entry in the history. From the
 * title screen it leaves, as on any page.
 * @param {import('./crokinole.js').Game} game
 * @param {import('./frames.js').Frames} frames
 * @returns {void}
 */
export function followBack(game, frames) {
  const GUARD = 'guard';
  let returning = false;
  let address = location.href;

  // Back skips an entry that was added with no gesture.
  onGesture(() => {
    if (history.state !== GUARD && !returning) history.pushState(GUARD, '');
    address = location.href;
  });
  addEventListener('popstate', () => {
    const followsLink = location.hash !== '' && location.href !== address && history.state === null;
    if (returning || followsLink) return void (returning = false);
    if (game.screen() === 'title') return history.back();
    game.addBack();
    frames.wake();
    returning = true;
    history.forward();
  });
}
