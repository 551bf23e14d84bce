// Measures the browser build in Chromium, against the figures in docs/figures.md.

import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';
import {gzipSync} from 'node:zlib';
import {probe} from '../tests/browser/probe.js';
import {DESKTOP, PHONE, Player, ROOT, SITE, desktop, launch, scratch, serve, storeAsRelease2, until} from '../tests/browser/support.js';

const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

async function withBrowser(t) {
  const browser = await launch();
  t.after(() => setTimeout(() => browser.close(), 500));
  return browser;
}

test('download', (t) => {
  const files = readdirSync(SITE, {recursive: true, withFileTypes: true}).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.path, file.name))).length, 0);
  t.diagnostic(`${(bytes / 1e6).toFixed(2)} MB gzipped`);
});

for (const [name, device] of Object.entries({desktop: DESKTOP, phone: PHONE})) {
  test(`first frame, ${name}`, async (t) => {
    const {url} = await serve(t);
    const times = [[], []];
    for (let run = 0; run < 5; ++run) {
      const browser = await launch();
      const page = await browser.newPage(device);
      for (const list of times) {
        await page.goto(url);
        list.push(await until('a frame', () => page.evaluate(() => performance.getEntriesByName('first frame')[0]?.startTime)));
        await until('the service worker', () => page.evaluate(() => navigator.serviceWorker.controller !== null));
        await page.goto('about:blank');
      }
      await browser.close();
    }
    t.diagnostic(`${median(times[0])} ms, and ${median(times[1])} ms again`);
  });
}

test('first frame, by the number of stored games', async (t) => {
  const {url} = await serve(t);
  const browser = await withBrowser(t);
  for (const count of [20, 2000]) {
    const page = await browser.newPage(PHONE);
    const visit = async () => {
      await page.goto('about:blank');
      await page.goto(url);
      return until('a frame', () => page.evaluate(() => performance.getEntriesByName('first frame')[0]?.startTime));
    };
    await visit();
    await storeAsRelease2(page, count);
    const first = await visit();
    // The first visit goes on to note each game's date apart from it.
    await sleep(1000 + 15 * count);
    const times = [];
    for (let run = 0; run < 5; ++run) times.push(await visit());
    t.diagnostic(`${count} games: ${median(times)} ms, and ${Math.round(first)} ms on the first visit after release 2`);
    await page.close();
  }
});

test('a champion decision', async (t) => {
  const call = await probe(t, await withBrowser(t));
  const {turns} = JSON.parse(readFileSync(join(ROOT, 'tests/fixtures/version-1/singles.json')));
  const requests = turns.slice(0, 30).map((turn) => turn.ruling.position).filter(({left}) => left.some(Boolean))
    .map((position) => JSON.stringify({position}));
  const times = {native: [], browser: []};
  for (let run = 0; run < 5; ++run) {
    let start = performance.now();
    desktop(scratch(t), ['think', '-', '--threads', '1', '--seed', '1'], requests.join('\n'));
    times.native.push((performance.now() - start) / requests.length);
    start = performance.now();
    for (const request of requests) await call('think', request);
    times.browser.push((performance.now() - start) / requests.length);
  }
  t.diagnostic(`${median(times.browser)} ms, beside ${median(times.native)} ms on one native thread`);
});

test("the page's thread while bots think and a review runs", async (t) => {
  // Each callback is timed, less what it spends in WebGL, which waits for the software renderer.
  const prepare = () => {
    window.longest = 0;
    let drawing = 0;
    const gl = WebGL2RenderingContext.prototype;
    for (const [name, {value}] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
      if (typeof value !== 'function') continue;
      gl[name] = function (...args) {
        const start = performance.now();
        const result = value.apply(this, args);
        drawing += performance.now() - start;
        return result;
      };
    }
    const timed = (action) => (...args) => {
      const start = performance.now() - drawing;
      action(...args);
      window.longest = Math.max(window.longest, performance.now() - drawing - start);
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (action) => request(timed(action));
    const {addEventListener} = Element.prototype;
    Element.prototype.addEventListener = function (type, action, options) {
      addEventListener.call(this, type, timed(action), options);
    };
    const {set} = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage');
    Object.defineProperty(Worker.prototype, 'onmessage', {set(action) { set.call(this, timed(action)); }});
  };
  const player = await Player.open(t, await withBrowser(t), (await serve(t)).url, {...DESKTOP, prepare});
  const longest = () => player.page.evaluate(() => [Math.round(window.longest), window.longest = 0][0]);
  await player.click('More');
  for (const seat of ['South', 'North']) {
    await player.click(`${seat} player`);
    await player.click(/^Champion/);
  }
  await player.click('Start');
  await player.until('a shot', (state) => state.screen === 'game' && state.game.turns >= 1);
  await longest();
  await player.until('twelve shots', (state) => state.game.turns >= 12, 200);
  t.diagnostic(`champions: ${await longest()} ms at most`);
  await player.page.setInputFiles('#picker', join(ROOT, 'tests/fixtures/version-1/singles.json'));
  await player.screen('game-end');
  await player.frames(30);
  await longest();
  await player.click('Review the game');
  await player.until('the review', ({controls}) => controls.some(({label}) => label === 'Try it again'), 120);
  t.diagnostic(`review: ${await longest()} ms at most`);
});
