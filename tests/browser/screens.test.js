// Visits every screen by finger. With CROKINOLE_SCREENSHOTS set, it leaves a picture of each.

import assert from 'node:assert/strict';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {PHONE, Player, ROOT, launch, serve} from './support.js';

const browser = await launch();
after(() => browser.close());

async function tour(t) {
  const player = await Player.open(t, browser, (await serve(t)).url, PHONE);
  const look = async (screen) => {
    assert.equal((await player.screen(screen)).screen, screen);
    await player.screenshot(`phone-${screen.replaceAll(' ', '-')}`);
  };
  const visit = async (label, screen) => {
    await player.click(label);
    await look(screen);
  };
  const back = async (screen) => {
    await player.page.evaluate(() => history.back());
    await player.screen(screen);
    await player.page.waitForFunction(() => history.state === 'guard');
  };
  const peek = async (label, screen) => {
    const from = (await player.state()).screen;
    await visit(label, screen);
    await back(from);
  };
  await look('title');
  return {player, look, visit, back, peek};
}

test('the menus', async (t) => {
  const {visit, back, peek} = await tour(t);
  await visit('More', 'new-game');
  await peek('Mode', 'list');
  await peek('Match my board', 'match-my-board');
  await back('title');
  await visit('Settings', 'settings');
  await peek('Keys…', 'keys');
  await peek('Your table…', 'your-table');
  await back('title');
  await visit('The tour', 'tour');
  await peek('Chipmunk', 'rival');
  await visit('Tournament', 'tournament');
  await peek('New tournament', 'new-tournament');
  await back('tour');
  await visit('Players', 'players');
  await visit(/^(You|Player)/, 'profile');
});

test('practice', async (t) => {
  const {player, visit, peek} = await tour(t);
  await visit('Practice', 'practice');
  await peek('How to play', 'how-to-play');
  await peek('Your statistics', 'statistics');
  await peek('Your habits', 'habits');
  await peek('Free table', 'free-table');
  await visit('Drills', 'drills');
  await visit('A near takeout', 'exercise');
  await player.click('Show me');
  await player.click('Show the answer');
  await player.screenshot('phone-drill-shown');
});

test('a game, its end and its review', async (t) => {
  const {player, look, visit, back, peek} = await tour(t);
  await player.startGame();
  await player.click('Hint');
  await player.until('a hint', ({screen, controls}) => screen === 'question' || controls.some(({label}) => /^Hold/.test(label)));
  await player.screenshot('phone-hint');
  await player.page.reload();
  await visit('Games', 'past-games');
  await visit('Export or import…', 'files');
  await player.page.setInputFiles('#picker', join(ROOT, 'tests/fixtures/version-1/singles.json'));
  await look('game-end');
  await peek('Figures', 'figures');
  await player.click('Review the game');
  await player.until('the review', ({controls}) => controls.some(({label}) => label === 'Try it again'), 120);
  await look('review');
  await back('game-end');
  await player.click('Tools');
  await visit('Replay and variations', 'replay');
  await peek('Share this shot…', 'share');
  await player.click('Retry this shot');
  await visit('Menu', 'pause');
  await visit('Tools', 'tools');
  await peek('Save as…', 'save');
  await peek('Paste position', 'paste');
  await player.click('Debug panel');
  await player.screenshot('phone-debug');
});
