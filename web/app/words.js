// The page's own few messages, some of which are needed before the game has loaded.

import WORDS from './page-words.js';

/** @returns {string} the language that the game will choose */
function firstLanguage() {
  const wanted = navigator.languages.map((each) => each.replace(/-.*/, ''));
  try {
    wanted.unshift(JSON.parse(localStorage['crokinole/config/settings.json']).language);
  } catch {
    // Nothing has been stored.
  }
  return wanted.find((code) => code === 'en' || Object.hasOwn(WORDS, code)) ?? 'en';
}

/**
 * @param {string} code
 * @returns {void}
 */
export function setLanguage(code) {
  document.documentElement.lang = code;
}

/**
 * @param {string} english one literal, on one line, so that the build can find it
 * @returns {string}
 */
export function tr(english) {
  return WORDS[document.documentElement.lang]?.[english] ?? english;
}

setLanguage(firstLanguage());
