// Play with a screen reader, with one switch, and in other languages.

import assert from 'node:assert/strict';
import {after, test} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';
import {Listener} from './listener.js';
import {gameServer} from './servers.js';
import {DESKTOP, PHONE, Player, launch, serve, until} from './support.js';

const browser = await launch();
after(() => browser.close());

const withSettings = (settings) => `localStorage['crokinole/config/settings.json'] ??= '${JSON.stringify({format: 'crokinole-settings', version: 1, ...settings})}'`;

test('a screen reader plays a rated game from the title to its end', async (t) => {
  const reader = await Listener.open(t, browser, (await serve(t)).url, {...DESKTOP, prepare: withSettings({pace: 4, instant_replays: false})});
  await reader.press('The tour', 'The tour');
  await reader.press('Chipmunk', 'Chipmunk');
  await reader.press('Play', /Round 1/);
  await reader.page.getByText(/rated/).waitFor();
  await reader.hears(/You have 8 discs left\. The hole\. Lane 1 of 3: wide, from the middle/);
  await reader.press('Lane');
  await reader.hears(/Lane 2 of 3: \w+, from 4\d° (left|right)$/);
  await reader.press('Weight');
  await reader.hears(/Medium weight$/);
  await reader.press('Describe');
  await reader.hears(/The board is empty\.$/);
  await reader.assertAccessible();
  const over = reader.page.getByRole('heading', {name: /Game over/});
  for (;;) {
    await over.or(reader.control('Shoot')).waitFor();
    if (await over.count() > 0) break;
    await reader.shoot();
  }
  assert.match(await reader.heard(), /Chipmunk: .*o'clock/);
  assert.match(await reader.page.getByRole('main').ariaSnapshot(), /(You win|Chipmunk wins)[^]*Your rating: \d+/);
  await reader.assertAccessible();
  for (const [button, title] of [['Figures', /./], ['Review the game', /Review/], ['Tools', 'Tools']]) {
    await reader.press(button, title);
    await reader.control(/^(Back|Done|Leave)$/).waitFor();
    await reader.assertAccessible();
    await reader.page.keyboard.press('Escape');
    if (button !== 'Tools') await over.waitFor();
  }
});

test('each menu is sound for a screen reader, and each kind of control works', async (t) => {
  const reader = await Listener.open(t, browser, (await serve(t)).url);
  const {page} = reader;
  const menus = {
    'Friends here': {}, 'More': {'Match my board': {}}, 'Online': {}, "Today's five shots": {},
    'The tour': {'Players': {You: {}}, 'Tournament': {'New tournament': {}}},
    'Practice': {'Pick a rival': {}, 'Puzzles': {}, 'Drills': {}, 'Your habits': {}, 'Your ghost': {}, 'Free table': {},
      'Your statistics': {}, 'First lesson': {}, 'How to play': {}},
    'Games': {'Export or import…': {}}, 'Settings': {'Your table…': {}, 'Keys…': {}},
  };
  const title = () => page.getByRole('heading').innerText();
  const visit = async (below) => {
    await reader.assertAccessible();
    for (const [button, further] of Object.entries(below)) {
      const from = await title();
      await reader.press(button);
      await until(button, async () => await title() !== from);
      assert.equal(await page.evaluate(() => document.activeElement.tagName), 'H1');
      await visit(further);
      await page.keyboard.press('Escape');
      await until(`the way back from ${button}`, async () => await title() === from);
    }
  };
  await visit(menus);

  await reader.press('Settings', 'Settings');
  for (const [name, role, key] of [['Mute', 'switch', 'Space'], ['Volume', 'slider', 'ArrowLeft'], ['Aim help', 'combobox', 'ArrowDown']]) {
    await reader.tabTo(name, role);
    await page.keyboard.press(key);
  }
  await until('the settings to be stored', async () => {
    const stored = JSON.parse(await page.evaluate(() => localStorage['crokinole/config/settings.json'] ?? '{}'));
    return stored.muted && stored.volume === 0.75 && stored.aim_help === 'whole-result';
  });
});

test('a screen reader plays online in English, against a friend who reads French', async (t) => {
  const server = await gameServer(t);
  const reader = await Listener.open(t, browser, server.url);
  await reader.press('Online');
  await reader.type('Your name', '田中');
  await reader.press('Invite friends');
  await reader.control('Change the game…').waitFor();
  await reader.assertAccessible();
  const friend = await Player.open(t, browser, reader.page.url(), {...PHONE, locale: 'fr-CA'});
  await friend.click(/^Jouer$/);
  await reader.shoot();
  await friend.says(/Manche 1/);
  await friend.says(/田中/);
  await friend.screenshot('finger-french-online');
  await friend.shoot();
  await reader.hears(/Player 2: .*田中 to shoot/);
  assert.equal(await friend.page.evaluate(() => document.documentElement.lang), 'fr');
});

test('Settings changes the language at once, and a reload keeps it', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url, {...PHONE, locale: 'ja'});
  await player.click('Settings');
  await player.click('Language');
  await player.click('Magyar');
  await player.says(/Nyelv/);
  await player.page.reload();
  await player.says(/Beállítás/);
});

test('one switch goes on working once the screen reader is on', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url, {...DESKTOP, prepare: withSettings({scan_time: 0.8, screen_reader: true})});
  await player.page.waitForFunction(() => document.activeElement.dataset.id === 'Settings');
  await player.page.keyboard.press('Space');
  await player.says(/Volume/);
});

test('a round is played with one key', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url, {...DESKTOP, prepare: withSettings({scan_time: 0.4, pace: 4})});
  const choose = async (id) => {
    await player.until(`the focus on ${id}`, ({focus, controls}) => focus === id && controls.some((each) => each.id === id && each.enabled));
    await player.page.keyboard.press('Space');
  };
  await choose('Play');
  await choose('Weight');
  await player.says(/Medium weight/);
  while ((await player.aiming()).game.round === 1) {
    const {game} = await player.state();
    await choose('Shoot');
    await sleep(700);
    await player.page.keyboard.press('Space');
    await player.until('the shot', (state) => state.game.turns > game.turns);
  }
  assert.ok((await player.state()).game.turns >= 16);
});
