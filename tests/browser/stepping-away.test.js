import assert from 'node:assert/strict';
import {after, test} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';
import {cuttableLink, gameServer} from './servers.js';
import {PHONE, Player, launch, until} from './support.js';

const browser = await launch();
after(() => browser.close());

test('a slow game between two pages that are never open together, across a restart', async (t) => {
  const server = await gameServer(t);
  await server.create('S10WGAME', {players: ['human', 'human'], days_per_turn: 3, rules: {discs: 1, rounds: 1, tie_break: 'draw'}});
  const game = () => server.get('rooms/S10WGAME/games/1');
  const link = `${server.url}#room=S10WGAME`;
  const comeBack = async ({context}, state) => {
    const player = await Player.open(t, browser, server.url, {context, hasTouch: true});
    await player.says(/Online \(1\)/);
    await player.screenshot('slow-title');
    await player.click('Online (1)');
    await player.says(state);
    await player.screenshot('slow-list');
    await player.click('Ann v Bo');
    return player;
  };

  let ann = await Player.open(t, browser, link, PHONE);
  await ann.screen('join');
  await ann.page.reload();
  await ann.giveName('Ann');
  await ann.says(/Send the link, and go/);
  await ann.screenshot('slow-lobby');
  await ann.page.close();

  let bo = await Player.open(t, browser, link, PHONE);
  await bo.giveName('Bo');
  await bo.says(/You can go/);
  await bo.screenshot('slow-waiting');
  await bo.page.close();

  ann = await comeBack(ann, /Your move/);
  await ann.shoot();
  await ann.page.close();
  await server.kill();
  await server.start();

  bo = await comeBack(bo, /Your move/);
  await bo.shoot();
  await bo.skipUntil('the end', (state) => state.screen === 'game-end');
  await bo.page.close();

  ann = await comeBack(ann, /See the result/);
  await ann.screen('game-end');
  assert.deepEqual((await game()).turns.map((turn) => turn.player), [0, 1]);
});

test('the clock stands for a half-open link and for a frozen page, and a time-out is called one', async (t) => {
  const server = await gameServer(t);
  const link = await cuttableLink(t, server);
  await server.create('C10CK000', {players: ['human', 'human'], shot_clock: 8});
  const turns = async () => (await server.get('rooms/C10CK000/game')).turns;
  const ann = await Player.open(t, browser, `${link.url}#room=C10CK000`, PHONE);
  const bo = await Player.open(t, browser, `${server.url}#room=C10CK000`, PHONE);
  await ann.giveName('Ann');
  await ann.screen('lobby');
  await bo.giveName('Bo');

  await ann.aiming();
  link.cut();
  await bo.says(/Ann is away/);
  await sleep(6000);
  assert.equal((await turns()).length, 0);
  link.dead = false;
  await bo.says(/Ann is back/);
  await ann.screen('game');

  // The browser still answers the WebSocket's own pings.
  await bo.session.send('Debugger.enable');
  await bo.session.send('Debugger.pause');
  await ann.shoot();
  await ann.says(/Bo is away/);
  await sleep(10_000);
  assert.equal((await turns()).length, 1);
  await bo.session.send('Debugger.disable');
  await bo.aiming();

  await until('the time-out', async () => (await turns())[1]?.timed_out);
  const {words} = await ann.says(/The time ran out/);
  // Her own last shot is still on show.
  assert.doesNotMatch(words.join(' ').replace(/Ann · .* Bo ·/, ''), /foul/i);
});
