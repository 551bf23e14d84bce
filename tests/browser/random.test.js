// Random fingers and mice. CROKINOLE_RANDOM_SECONDS makes it run on, and CROKINOLE_RANDOM_SEED varies it.

import assert from 'node:assert/strict';
import {after, test} from 'node:test';
import {DESKTOP, launch, PHONE, Player, serve} from './support.js';

const browser = await launch();
after(() => browser.close());

const LEAST_STEPS = 40;

function seeded(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

for (const [name, device] of [['phone', PHONE], ['desktop', DESKTOP]]) {
  test(`random input on a ${name} breaks nothing`, async (t) => {
    const player = await Player.open(t, browser, (await serve(t)).url, device);
    const random = seeded(Number(process.env.CROKINOLE_RANDOM_SEED ?? 1));
    const anywhere = () => ({x: random() * player.page.viewportSize().width, y: random() * player.page.viewportSize().height});
    const end = Date.now() + 1000 * Number(process.env.CROKINOLE_RANDOM_SECONDS ?? 0);
    const screens = new Set();
    await player.startGame();
    await player.shoot();

    let step = 0;
    for (; step < LEAST_STEPS || Date.now() < end; ++step) {
      const {screen, controls} = await player.until('a frame', (state) => state.screen);
      screens.add(screen);
      const choice = random();
      if (choice < 0.01) {
        await player.page.reload();
      } else if (choice < 0.04) {
        const {width, height} = player.page.viewportSize();
        await player.page.setViewportSize({width: height, height: width});
      } else if (choice < 0.08 && player.touch) {
        for (const type of ['touchStart', 'touchMove']) {
          await player.session.send('Input.dispatchTouchEvent', {type, touchPoints: [{...anywhere(), id: 0}, {...anywhere(), id: 1}]});
        }
        await player.session.send('Input.dispatchTouchEvent', {type: 'touchCancel', touchPoints: []});
      } else if (choice < 0.7 && controls.length > 0) {
        await player.tap(controls[Math.floor(random() * controls.length)].box);
      } else {
        await player.drag(anywhere(), {x: 200 * random() - 100, y: 200 * random() - 100});
        await player.lift();
      }
    }
    t.diagnostic(`${step} steps on ${screens.size} screens`);
    assert.ok(screens.size > 1);
    await player.page.reload();
    const state = await player.until('the game to open again', (each) => each.controls.length > 0);
    assert.doesNotMatch(state.notices.join(' '), /damaged|malformed/);
  });
}
