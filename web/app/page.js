// Loads the game, and gives it the parts of the page that it needs.

import {followBack} from './back.js';
import {Display} from './display.js';
import {canvas, cover} from './dom.js';
import {Files} from './files.js';
import {Frames} from './frames.js';
import {followKeys} from './keys.js';
import {letter} from './lettering.js';
import {load} from './loader.js';
import {Mirror} from './mirror.js';
import {followPointer} from './pointer.js';
import {Shell} from './shell.js';
import {Sockets} from './sockets.js';
import {Sound} from './sound.js';
import {TextField} from './text-field.js';
import {keepUpToDate} from './updates.js';
import {Workers} from './workers.js';
import {tr} from './words.js';

/** @returns {Promise<void>} */
async function main() {
  // The game is later given this same context.
  if (!canvas.getContext('webgl2', {alpha: false, depth: false, antialias: false})) {
    throw new Error(tr('The game needs WebGL 2, which this browser lacks or has turned off. Turn on its hardware acceleration, update it, or try another browser.'));
  }

  const frames = new Frames((seconds) => {
    display.frameSeconds = seconds;
    display.fit();
    // A gamepad's button is a gesture too, but it sends no event.
    if (navigator.getGamepads?.().some((pad) => pad?.buttons.some((button) => button.pressed))) sound.start();
  }, () => {
    textField.endFrame();
    mirror.update();
    if (frames.idle()) void display.timeRefresh(frames.idle);
  });
  const sound = new Sound();
  const display = new Display(frames.wake);
  const textField = new TextField(frames.wake);
  const shell = new Shell(frames.wake);
  const files = new Files(shell.notify);
  const [program] = await Promise.all([load(), files.open()]);
  const workers = new Workers(program, () => frames.halt(
    tr('The browser keeps stopping the bots, perhaps for want of memory. Your game is saved.')));

  /** @type {typeof import('./crokinole.js')} */
  const glue = await import(program.glue);
  const game = await new Promise((resolve, reject) => {
    glue.default({
      canvas,
      page: {display, files, letter, shell, sockets: new Sockets(frames.listen), sound, textField, workers},
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(program.module, imports).then(done, reject),
    }).then(resolve, reject);
  });
  const failure = game.start();
  if (failure !== '') throw new Error(`${tr('The game could not start.')} (${failure})`);

  const mirror = new Mirror(game, frames);
  followPointer(game, frames);
  followKeys(frames);
  followBack(game, frames);
  shell.followPaste(() => {
    game.addPaste();
    frames.answerNow();
  });
  cover();
  frames.start(game);
  performance.mark('first frame');
  Object.assign(window, {crokinole: {inspect: () => JSON.parse(game.inspect())}});
  await keepUpToDate();
}

main().catch((error) => cover(error instanceof Error ? error.message : tr('The game could not start.')));
