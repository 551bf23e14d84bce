// Faults of real phones and browsers, each with a stand-in.

import assert from 'node:assert/strict';
import {after, test} from 'node:test';
import {gameServer} from './servers.js';
import {PHONE, Player, launch, serve, until} from './support.js';

const browser = await launch();
after(() => browser.close());

const open = async (t, prepare, device = PHONE) => Player.open(t, browser, (await serve(t)).url, {...device, prepare});

test('a finger aims though its coalesced events have no id, as on iOS 18.2', async (t) => {
  const player = await open(t, () => {
    PointerEvent.prototype.getCoalescedEvents = function () {
      return [new PointerEvent('pointermove', {clientX: this.clientX, clientY: this.clientY})];
    };
  });
  const {game: {hole}} = await player.startGame();
  await player.drag(hole, {x: 60, y: 60});
  const {aim} = await player.state();
  assert.ok(aim.holding && aim.degrees > 110, JSON.stringify(aim));
});

test('no texture is over 4096, and no shader has medium precision or a flat varying', async (t) => {
  const player = await open(t, () => {
    localStorage['crokinole/config/settings.json'] = '{"format": "crokinole-settings", "version": 1, "interface_scale": 2}';
    Object.assign(window, {sizes: [], shaders: []});
    const {texImage2D, shaderSource} = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.texImage2D = function (...given) {
      window.sizes.push(given[3], given[4]);
      texImage2D.apply(this, given);
    };
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      window.shaders.push(source.replace(/\/\/.*/g, ''));
      shaderSource.call(this, shader, source);
    };
  }, {...PHONE, deviceScaleFactor: 3.75});
  await player.screen('title');
  const {sizes, shaders} = await player.page.evaluate(() => ({sizes: window.sizes, shaders: window.shaders}));
  assert.equal(Math.max(...sizes), 4096);
  assert.ok(shaders.some((source) => source.includes('Frag_UV')));
  assert.deepEqual(shaders.filter((source) => /mediump|\bflat (in|out)/.test(source)), []);
});

test('a turn is saved though the database has been lost, as in WebKit after the background', async (t) => {
  const player = await open(t);
  await player.startGame();
  await player.page.evaluate(() => {
    const {transaction} = IDBDatabase.prototype;
    let lost;
    IDBDatabase.prototype.transaction = function (...given) {
      if ((lost ??= this) === this) throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      return transaction.apply(this, given);
    };
  });
  await player.shoot();
  assert.deepEqual((await player.skipUntil('the next turn', ({aim}) => aim)).notices, []);
  await player.page.reload();
  await player.click('Continue');
  assert.equal((await player.aiming()).game.turns, 2);
});

test('where lasting storage is refused, a Safari player is led to the home screen and an export', async (t) => {
  const player = await open(t, () => {
    window.GestureEvent = class {};
    navigator.storage.persist = async () => false;
  });
  // The lesson is still on offer, and one daily shot is all that there is to lose.
  await player.click("Today's five shots");
  await player.shoot();
  await player.page.reload();
  await player.click('Keep your games safe…');
  await player.says(/Add to Home Screen.*Export everything/);
});

test('a socket that hangs is given up for another, and the screen stays on in a room', async (t) => {
  const player = await Player.open(t, browser, (await gameServer(t)).url, {...PHONE, prepare: () => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (++window.locks, {release: () => --window.locks});
    const Real = WebSocket;
    window.WebSocket = Object.assign(function () {
      window.WebSocket = Real;
      return {readyState: Real.CONNECTING, close() {}};
    }, {CONNECTING: Real.CONNECTING, OPEN: Real.OPEN});
  }});
  const locks = () => player.page.evaluate(() => window.locks);
  await player.click('Online');
  assert.equal(await locks(), 0);
  await player.click('Invite friends');
  await player.screen('lobby');
  assert.equal(await locks(), 1);
  await player.click('Leave');
  await player.screen('question');
  await player.click('Leave');
  await until('the lock to be let go', async () => await locks() === 0);
});
