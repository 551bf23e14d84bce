import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {gzipSync} from 'node:zlib';
import {DESKTOP, PHONE, Player, SITE, launch, launchWithProfile, serve, until} from './support.js';

const browser = await launch();
after(() => browser.close());

const isKept = (player) => player.page.evaluate(() => navigator.serviceWorker.controller !== null);

test('all of it is under 4 MB, gzipped', () => {
  const files = readdirSync(SITE, {recursive: true, withFileTypes: true}).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.path, file.name))).length, 0);
  assert.ok(bytes > 1e6 && bytes < 4e6, `${bytes}`);
});

test('it can be installed, and plays offline', async (t) => {
  const host = await serve(t);
  const player = await Player.open(t, browser, host.url, {context: await launchWithProfile()});
  await until('the service worker', () => isKept(player));
  const {installabilityErrors} = await player.session.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors, []);
  host.stop();
  await player.page.reload();
  await player.startGame();
  await player.shoot();
  await player.until('the reply', (state) => state.game.turns === 2);
});

test('a new version is offered, and takes the place of the old', async (t) => {
  const host = await serve(t);
  const player = await Player.open(t, browser, host.url);
  await until('the service worker', () => isKept(player));
  await player.click('Settings');
  host.app = readdirSync(SITE).find((name) => name.startsWith('app-'));
  host.rewrite = (file, bytes) => (file.includes('/') || file.endsWith('.png') ? bytes : `${bytes}`.replaceAll(host.app, 'app-next'));
  // As when the player comes back to the tab. Chromium waits until a minute after the first visit.
  await player.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await player.page.locator('#update').waitFor({timeout: 120_000});
  await player.screenshot('update');
  await Promise.all([player.page.waitForEvent('load'), player.page.click('#update-now')]);
  await player.screen('title');
  const caches = await player.page.evaluate(() => window.caches.keys());
  assert.deepEqual(caches.map((name) => name.split(' ').pop()), ['app-next']);
  assert.match(await player.page.getAttribute('script', 'src'), /^app-next/);
});

test('a browser without WebGL 2 is told so', async (t) => {
  const plain = await launch('--disable-webgl2');
  const player = await Player.open(t, plain, (await serve(t)).url, PHONE);
  t.after(() => plain.close());
  await player.page.getByText('needs WebGL 2').waitFor();
  await player.screenshot('no-webgl');
});

test('a download that is cut short is explained', async (t) => {
  const host = await serve(t);
  host.rewrite = (file, bytes) => (file.endsWith('.wasm') ? bytes.subarray(0, 100_000) : bytes);
  const player = await Player.open(t, browser, host.url);
  await player.page.getByText('the download was damaged').waitFor();
});

test('a position, a shot and a puzzle each open from a link, for someone else', async (t) => {
  const host = await serve(t);
  const player = await Player.open(t, browser, host.url, DESKTOP);
  await player.startGame();
  await player.shoot();
  const {game} = await player.skipUntil('the next turn', (state) => state.aim);
  await player.click('Menu');
  await player.click('Tools');
  await player.click('Share position…');
  const position = await player.copied();
  assert.equal(position, `${host.url}#position=${game.position}`);
  await player.click('Replay and variations');
  await player.click('Share this shot…');
  const shot = await player.copied();
  await player.page.reload();
  await player.click('Practice');
  await player.click('Daily puzzle');
  const puzzled = (await player.aiming()).game.position;
  await player.click('Share…');
  const puzzle = await player.copied();
  await player.page.close();

  const friend = await Player.open(t, browser, shot, PHONE);
  await friend.screen('shot');
  await friend.screenshot('finger-shot');
  await friend.page.goto(position);
  await friend.screen('free-table');
  await friend.page.reload();
  await friend.screen('free-table');
  await friend.click('Back');
  await friend.screen('title');
  await friend.page.reload();
  await friend.screen('title');
  await friend.page.goto(puzzle);
  assert.equal((await friend.aiming()).game.position, puzzled);
  await friend.page.goto(shot.slice(0, -9));
  await friend.says(/the link's shot is damaged/i);
  await friend.screenshot('finger-damaged-link');
});
