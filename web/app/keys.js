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
 * SDL reads the keys, and would take them all. It must start before this is called.
 * @param {import('./frames.js').Frames} frames
 * @returns {void}
 */
export function followKeys(frames) {
  for (const type of /** @type {const} */ (['keydown', 'keypress'])) {
    // An event reaches the document before the window, where SDL listens.
    document.addEventListener(type, (event) => {
      if (event.target !== document.body || isTheBrowsers(event)) event.stopPropagation();
      else if (event.metaKey) event.preventDefault();
    });
  }
  addEventListener('keydown', (event) => (event.repeat ? frames.wake() : frames.answerNow()));
  addEventListener('keyup', frames.wake);
}
