import {element} from './dom.js';
import {tr} from './words.js';

/**
 * All that the page and its workers need, so that a worker can start with no network.
 * @typedef {object} Program
 * @property {WebAssembly.Module} module
 * @property {string} glue the address of crokinole.js
 * @property {string} worker the address of worker.js
 */

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new TypeError(response.statusText);
  return response;
}

/**
 * @param {string} name
 * @returns {Promise<string>}
 */
async function keptScript(name) {
  return URL.createObjectURL(new Blob([await (await download(name)).text()], {type: 'text/javascript'}));
}

/**
 * @param {Response} response
 * @returns {Promise<void>}
 */
async function showProgress(response) {
  const bar = element('progress', HTMLProgressElement);
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) bar.value += part.value.length;
}

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const response = await download('crokinole.wasm');
  const shown = showProgress(response.clone());
  // Not every host knows this type.
  const compiled = response.headers.get('Content-Type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : response.arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
  return (await Promise.all([compiled, shown]))[0];
}

/**
 * Throws an Error whose message is for the player.
 * @returns {Promise<Program>}
 */
export async function load() {
  if (typeof WebAssembly === 'undefined') {
    throw new Error(tr('The game needs WebAssembly, which this browser lacks or has turned off.'));
  }
  try {
    const [module, glue, worker] = await Promise.all([compile(), keptScript('crokinole.js'), keptScript('worker.js')]);
    return {module, glue, worker};
  } catch (cause) {
    throw new Error(cause instanceof WebAssembly.CompileError
      ? tr('This browser is too old for the game, or the download was damaged. Update it, or try another.')
      : tr('The game could not be downloaded. Check the connection, and reload.'), {cause});
  }
}
