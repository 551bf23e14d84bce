import assert from 'node:assert/strict';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {DESKTOP, PHONE, Player, ROOT, desktop, launch, scratch, serve, storeAsRelease2, until} from './support.js';

const browser = await launch();
after(() => browser.close());

const RELEASED = join(ROOT, 'tests/fixtures/version-1');

async function openFiles(player) {
  await player.click('Games');
  await player.click('Export or import…');
}

async function importFile(player, path) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.click('Import…')]);
  await chooser.setFiles(path);
}

async function exportAll(player, folder) {
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.click('Export everything')]);
  await download.saveAs(join(folder, 'all.zip'));
  return join(folder, 'all.zip');
}

async function playOneExchange(player) {
  await player.shoot();
  return (await player.skipUntil('the next turn', (state) => state.aim)).game;
}

/** How many turns each game has, once a desktop has imported them. */
function turnsOnDesktop(home, zip) {
  desktop(home, ['import', zip]);
  const games = join(home, 'crokinole/games');
  return readdirSync(games).filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(join(games, name))).turns.length).sort();
}

test('a save from the desktop is imported and opens, and a bad file is named', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url, PHONE);
  const bad = join(scratch(t), 'notes.json');
  writeFileSync(bad, '{"format": ');
  await openFiles(player);
  await importFile(player, bad);
  await player.says(/notes\.json: .*cut off/);
  await importFile(player, join(RELEASED, 'doubles.json'));
  await player.click('See the board');
  const {game} = await player.until('the game', (state) => state.game);
  assert.equal(game.turns, JSON.parse(readFileSync(join(RELEASED, 'doubles.json'))).turns.length);
});

test('everything goes from a desktop to a browser and back', async (t) => {
  const [first, second] = [scratch(t), scratch(t)];
  desktop(first, ['import', '--replace', ...readdirSync(RELEASED).map((name) => join(RELEASED, name))]);
  desktop(first, ['export', join(first, 'out.zip')]);
  const player = await Player.open(t, browser, (await serve(t)).url);
  await openFiles(player);
  await importFile(player, join(first, 'out.zip'));
  await player.says(/Added: 5 games, 1 drill/);
  await player.frames(60);
  await player.page.reload();
  await openFiles(player);
  desktop(second, ['import', '--replace', await exportAll(player, second)]);
  for (const file of ['saves/singles.json', 'saves/four.json', 'drills/drill.json', 'statistics.json', 'settings.json']) {
    const [sent, back] = [first, second].map((home) => JSON.parse(readFileSync(join(home, 'crokinole', file))));
    assert.deepEqual({...back, full_screen: false, player: 0}, {...sent, full_screen: false, player: 0}, file);
  }
});

test('a game and the settings survive a closed tab', async (t) => {
  const {url} = await serve(t);
  const first = await Player.open(t, browser, url);
  await first.click('No thanks');
  await first.startGame();
  const game = await playOneExchange(first);
  await first.page.close();
  const second = await Player.open(t, browser, url, {context: first.context});
  assert.ok(!(await second.screen('title')).controls.some(({label}) => label === 'No thanks'));
  await second.click('Continue');
  assert.equal((await second.aiming()).game.position, game.position);
});

test('two tabs that go on with one game lose neither line', async (t) => {
  const {url} = await serve(t);
  const first = await Player.open(t, browser, url);
  await first.startGame();
  await playOneExchange(first);
  const second = await Player.open(t, browser, url, {context: first.context});
  await second.click('Continue');
  await playOneExchange(second);
  await playOneExchange(second);
  await playOneExchange(first);
  await second.page.reload();
  await openFiles(second);
  const home = scratch(t);
  assert.deepEqual(turnsOnDesktop(home, await exportAll(second, home)), [4, 6]);
});

test("release 2's games are read only when wanted, and one can be deleted and restored", async (t) => {
  const {url} = await serve(t);
  const prepare = () => {
    window.fetched = 0;
    const {get} = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      ++window.fetched;
      return get.call(this, key);
    };
  };
  const player = await Player.open(t, browser, url, {...DESKTOP, prepare});
  await player.screen('title');
  const names = await storeAsRelease2(player.page, 40);
  await player.page.reload();
  await until('the dates', () => player.page.evaluate(() => window.fetched > 40));
  await player.frames(20);
  await player.page.reload();
  await player.screen('title');
  assert.equal(await player.page.evaluate(() => window.fetched), 1);

  await player.click('Games');
  await player.click(`More for ${names[1]}`);
  await player.click('Delete');
  await player.says(/under Deleted games/);
  await player.page.reload();
  await player.click('Games');
  assert.ok(!(await player.screen('past-games')).controls.some(({label}) => label === names[1]));
  await player.click('Deleted games');
  await player.screen('deleted-games');
  await player.click(names[1]);
  await player.says(/is back/);
  await player.click('Back');
  await player.screen('past-games');
  await player.click('Export or import…');
  const home = scratch(t);
  assert.equal(turnsOnDesktop(home, await exportAll(player, home)).length, 40);
});

const FAULTS = {
  'refuses to store': () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {get() { throw new DOMException('denied', 'SecurityError'); }});
    }
  },
  'storage is full': () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
};

for (const [words, prepare] of Object.entries(FAULTS)) {
  test(`"${words}" is said, and the game plays on and can be exported`, async (t) => {
    const player = await Player.open(t, browser, (await serve(t)).url, {...DESKTOP, prepare});
    await Promise.all([player.says(new RegExp(words)), player.startGame()]);
    await playOneExchange(player);
    await player.click('Menu');
    await player.click('Leave for the title screen');
    await openFiles(player);
    const home = scratch(t);
    assert.deepEqual(turnsOnDesktop(home, await exportAll(player, home)), [2]);
  });
}
