import assert from 'node:assert/strict';
import {after, test} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';
import {DENSE_PHONE, DESKTOP, PHONE, Player, launch, serve, until} from './support.js';

const browser = await launch();
after(() => browser.close());

for (const [name, device] of Object.entries({mouse: DESKTOP, finger: PHONE})) {
  test(`a whole round against a bot by ${name}, with a reload on the way`, async (t) => {
    const host = await serve(t);
    const player = await Player.open(t, browser, host.url, {...device, painted: true});
    const elsewhere = [];
    player.context.on('request', (request) => /^(blob:)?http:\/\/127/.test(request.url()) || elsewhere.push(request.url()));
    await player.startGame();
    await player.screenshot(`${name}-game`);
    for (let shot = 0; shot < 8; ++shot) {
      await player.shoot();
      const {game} = await player.skipUntil('the next turn', (state) => state.aim);
      if (shot !== 2) continue;
      await player.page.reload();
      await player.click('Continue');
      const reloaded = (await player.aiming()).game;
      assert.deepEqual([reloaded.turns, reloaded.position], [6, game.position]);
    }
    const {game} = await player.state();
    assert.equal(game.round, 2);
    assert.ok(game.turns >= 16);
    assert.ok(player.page.workers().length > 0, 'the bot thinks in a worker');
    assert.deepEqual(elsewhere, []);
    assert.deepEqual(host.requests.filter((path) => !path.startsWith('/some/where/')), []);
  });
}

test('a finger aims finely, cancels, and never scrolls or zooms the page', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url, DENSE_PHONE);
  const {game: {hole}} = await player.startGame();
  await player.drag(hole, {x: 0, y: 100});
  await sleep(400);
  const began = Date.now() / 1000;
  for (let x = 4; x <= 28; x += 4) await player.move({x: hole.x + x, y: hole.y + 100}, began + x / 1000);
  await player.frames();
  const {aim} = await player.state();
  // Ungeared, this would be 15.6 degrees.
  assert.ok(aim.holding && aim.degrees > 91 && aim.degrees < 95, `${aim.degrees}`);
  await player.screenshot('finger-pulling');
  await player.move({x: hole.x, y: hole.y - 60});
  await player.frames(8);
  await player.lift();
  await player.frames(8);
  assert.equal((await player.aiming()).game.turns, 0);
  assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

test('it is sharp, upright and on its side, and clear of a notch', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url, {...PHONE, deviceScaleFactor: 3});
  const canvas = () => player.page.evaluate(() => ['width', 'height'].map((side) => window.canvas[side]).join());
  await player.startGame();
  assert.equal(await canvas(), '1170,2280');
  await player.page.setViewportSize({width: 760, height: 390});
  await player.session.send('Emulation.setSafeAreaInsetsOverride', {insets: {left: 44, bottom: 20}});
  await until('the canvas to follow', async () => await canvas() === `${3 * 716},${3 * 370}`);
  await player.screenshot('finger-sideways');
});

test('a name is typed in a real field, and stays text', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url, PHONE);
  await player.click('Friends here');
  await player.click('South name');
  assert.equal(await player.page.evaluate(() => document.activeElement.id), 'field');
  await player.page.keyboard.insertText('<b>Zoë</b>');
  await player.screenshot('finger-typing');
  await player.page.keyboard.press('Tab');
  await until('the next field', () => player.page.evaluate(() => document.activeElement.ariaLabel === 'North name'));
  await player.page.keyboard.insertText('Bo');
  await player.page.keyboard.press('Enter');
  await player.click('Start');
  await player.aiming();
  await player.says(/<b>Zo.* Bo /);
});

test('sound starts at the first touch', async (t) => {
  const prepare = () => {
    const {start} = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.heard = this.context.state === 'running' && this.buffer.getChannelData(0).some(Boolean);
      start.call(this);
    };
  };
  const player = await Player.open(t, browser, (await serve(t)).url, {...PHONE, prepare});
  await player.startGame();
  await player.shoot();
  await until('a sound', () => player.page.evaluate(() => window.heard));
});

test('a page that is played only by gamepad starts its sound', async (t) => {
  const prepare = () => {
    window.pad = {id: 'pad', index: 0, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0],
      buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
    navigator.getGamepads = () => [window.pad];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.sounding = true;
      }
    };
  };
  const player = await Player.open(t, browser, (await serve(t)).url, {...DESKTOP, prepare});
  await player.frames(4);
  assert.ok(!await player.page.evaluate(() => window.sounding));
  await player.page.evaluate(() => (window.pad.buttons[0] = {pressed: true, value: 1}));
  await until('the sound to start', () => player.page.evaluate(() => window.sounding));
});

test('Back opens the menu, and closes it', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url, PHONE);
  await player.startGame();
  for (const screen of ['pause', 'game', 'pause']) {
    await until('the entry for Back', () => player.page.evaluate(() => history.state === 'guard'));
    await player.page.evaluate(() => history.back());
    await player.screen(screen);
  }
});

test('the keys play, and open a hint and the debug panel', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url);
  await player.startGame();
  await player.page.keyboard.press('Space', {delay: 300});
  await player.until('the reply', (state) => state.game.turns === 2);
  await player.page.keyboard.press('F1');
  await player.click('Table');
  await player.says(/Friction/);
});

test('a lost WebGL context comes back', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url, {...DESKTOP, painted: true});
  const {game: {hole}} = await player.startGame();
  const wood = async () => (await player.page.screenshot({clip: {x: hole.x - 90, y: hole.y - 30, width: 60, height: 60}})).length;
  await player.frames(30);
  const before = await wood();
  await player.page.evaluate(() => {
    window.loser = window.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    window.loser.loseContext();
  });
  await player.page.getByText('taken its graphics away').waitFor();
  await player.page.evaluate(() => window.loser.restoreContext());
  await player.page.locator('#cover').waitFor({state: 'hidden'});
  // A blank picture packs to a small part of the grain's size.
  await until('the grain of the wood', async () => await wood() > 0.7 * before);
  await player.shoot();
});

test('it plays over plain HTTP, as on a home network', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url.replace('127.0.0.1', 'home.test'), PHONE);
  assert.equal(await player.page.evaluate(() => isSecureContext), false);
  await player.startGame();
  await player.shoot();
  await player.until('the reply', (state) => state.game.turns === 2);
  await player.click('Menu');
  await player.click('Tools');
  await player.click('Copy position');
  await player.says(/is on the clipboard/);
});
