// The game in WebKit, which is Safari's engine.

import assert from 'node:assert/strict';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {gameServer} from './servers.js';
import {PHONE, Player, launch, scratch, serve, until} from './support.js';
import {openInWebKit} from './webdriver.js';

/** The driver cannot answer a dialog for a download, so the file is read from the link that the page clicks. */
async function exported(player) {
  await player.page.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function () {
      window.exported = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
    };
  });
  await player.click('Export everything');
  return Buffer.from(await until('the export', () => player.page.evaluate(() => window.exported)));
}

test('a round, a reload, and an export that another site imports', async (t) => {
  const player = await openInWebKit(t, (await serve(t)).url);
  let {game} = await player.startGame();
  while (game.round === 1) {
    await player.shoot();
    ({game} = await player.skipUntil('the next turn', (state) => state.aim));
  }
  await player.page.reload();
  await player.click('Continue');
  assert.equal((await player.aiming()).game.position, game.position);
  await player.page.reload();
  await player.click('Games');
  await player.click('Export or import…');
  const zip = join(scratch(t), 'all.zip');
  writeFileSync(zip, await exported(player));

  await player.page.goto((await serve(t)).url);
  await player.page.setInputFiles('#picker', zip);
  await player.says(/Continue/);
  await player.page.reload();
  await player.click('Continue');
  assert.equal((await player.aiming()).game.turns, game.turns);
});

test('an online game against Chromium, to its end', async (t) => {
  const server = await gameServer(t);
  const browser = await launch();
  t.after(() => browser.close());
  await server.create('WEBK1T00', {players: ['human', 'human'], rules: {discs: 1, rounds: 1, tie_break: 'draw'}});
  const players = [await openInWebKit(t, `${server.url}#room=WEBK1T00`), await Player.open(t, browser, `${server.url}#room=WEBK1T00`, PHONE)];
  for (const player of players) await player.click('Play');
  await Promise.all(players.map(async (player) => {
    await player.shoot();
    await player.screen('game-end');
  }));
  assert.equal((await server.get('rooms/WEBK1T00/game')).turns.length, 2);
});
