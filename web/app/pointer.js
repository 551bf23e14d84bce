import {canvas, stage} from './dom.js';

/** As PointerPhase in src/window/input/page_events_web.hpp. */
const Phase = {down: 0, move: 1, up: 2, cancel: 3};
/** For each bit of a page's `buttons`, SDL's number for that button. */
const SDL_BUTTONS = [1, 3, 2];
const PIXELS_IN_A_NOTCH = 100;

/**
 * Passes on the mouse, fingers and the wheel, each event with its own time.
 * @param {import('./crokinole.js').Game} game
 * @param {import('./frames.js').Frames} frames
 * @returns {void}
 */
export function followPointer(game, frames) {
  let held = 0;
  let last = {x: 0, y: 0};
  let wheel = 0;

  /**
   * Only the place and the time are a coalesced `sample`'s own, as iOS 18.2 leaves out the rest.
   * @type {(phase: number, event: PointerEvent, sample: PointerEvent, box: DOMRect) => void}
   */
  const add = (phase, event, sample, box) => {
    const across = (sample.clientX - box.x) / box.width;
    const down = (sample.clientY - box.y) / box.height;
    const time = Math.round(sample.timeStamp);
    if (event.pointerType !== 'mouse') return game.addFinger(phase, event.pointerId | 0, across, down, time);

    const at = {x: Math.round(sample.clientX), y: Math.round(sample.clientY)};
    const pressed = SDL_BUTTONS.reduce((mask, button, bit) => mask | ((held >> bit) & 1) << (button - 1), 0);
    /** @type {(what: number, button: number) => void} */
    const send = (what, button) => game.addMouse(what, Math.round(across * canvas.width),
      Math.round(down * canvas.height), at.x - last.x, at.y - last.y, button, pressed, time);
    send(phase === Phase.cancel ? phase : Phase.move, 0);
    // A second button comes as a move.
    SDL_BUTTONS.forEach((button, bit) => {
      if (((held ^ event.buttons) >> bit) & 1) send((held >> bit) & 1 ? Phase.up : Phase.down, button);
    });
    held = event.buttons;
    last = at;
  };

  // So that the first prompts are for a finger.
  if (matchMedia('(pointer: coarse)').matches) {
    for (const phase of [Phase.down, Phase.cancel]) game.addFinger(phase, 0, 0, 0, 0);
  }

  for (const [name, phase] of Object.entries(Phase)) {
    stage.addEventListener(`pointer${name}`, (event) => {
      if (!(event instanceof PointerEvent) || event.target !== stage) return;
      if (phase === Phase.down) stage.setPointerCapture(event.pointerId);
      const box = stage.getBoundingClientRect();
      const between = phase === Phase.move ? event.getCoalescedEvents?.() ?? [] : [];
      for (const each of between.length > 0 ? between : [event]) add(phase, event, each, box);
      if (phase === Phase.up) return frames.answerNow();
      frames.wake();
    });
  }

  stage.addEventListener('wheel', (event) => {
    event.preventDefault();
    wheel -= event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / PIXELS_IN_A_NOTCH : event.deltaY / 3;
    const notches = Math.round(wheel);
    wheel -= notches;
    if (notches !== 0) game.addWheel(notches);
    frames.wake();
  }, {passive: false});

  // These would zoom, select, open a menu, or take the focus from a field that was just opened.
  for (const type of ['touchmove', 'touchend', 'contextmenu', 'gesturestart']) {
    stage.addEventListener(type, (event) => {
      if (event.target === stage && event.cancelable) event.preventDefault();
    }, {passive: false});
  }
}
