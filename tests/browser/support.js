// The built game in a real Chromium, served from this process on loopback.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {createServer} from 'node:http';
import {tmpdir} from 'node:os';
import {extname, join, normalize} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {chromium, firefox} from 'playwright-core';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE = join(ROOT, 'build/web');
export const PROGRAM = join(ROOT, 'build/crokinole');

export const DESKTOP = {viewport: {width: 1100, height: 700}};
export const DENSE_PHONE = {viewport: {width: 390, height: 760}, deviceScaleFactor: 2, hasTouch: true, isMobile: true};
/** Fewer pixels are much quicker to draw in software, so it is dense only for screenshots. */
export const PHONE = process.env.CROKINOLE_SCREENSHOTS ? DENSE_PHONE : {...DENSE_PHONE, deviceScaleFactor: 1};

const TYPES = {
  '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json', '.png': 'image/png',
};

function launchOptions(flags) {
  return {
    executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--no-proxy-server', '--disable-quic',
      '--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-first-run',
      // A name that is not localhost makes an origin that is not secure, as on a home network.
      '--host-resolver-rules=MAP home.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', ...flags],
  };
}

/** With FIREFOX set to its program, that instead. It needs a display, and has no fingers. */
export function launch(...flags) {
  if (!process.env.FIREFOX) return chromium.launch(launchOptions(flags));
  return firefox.launch({channel: 'moz-firefox', executablePath: process.env.FIREFOX, headless: false});
}

/** A Chromium with a window and a profile. Only such a one can install a page. */
export function launchWithProfile() {
  return chromium.launchPersistentContext('', launchOptions([]));
}

export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'crokinole-test-'));
  t.after(() => rmSync(folder, {recursive: true, force: true}));
  return folder;
}

/** Runs the desktop's program with its files in `home`. */
export function desktop(home, args, input) {
  return execFileSync(PROGRAM, args, {input, env: {XDG_CONFIG_HOME: home, XDG_DATA_HOME: home}}).toString();
}

/** A plain static host, with the game in a sub-folder. `host.rewrite` may change what it sends. */
export async function serve(t, folder = SITE) {
  const host = {requests: [], rewrite: (_, bytes) => bytes};
  const server = createServer((request, response) => {
    host.requests.push(request.url);
    const file = normalize(request.url.replace(/\/$/, '/index.html')).replace(/^\/some\/where\//, '');
    try {
      const bytes = host.rewrite(file, readFileSync(join(folder, file.replace(/^app-next/, host.app))));
      response.writeHead(200, {'Content-Type': TYPES[extname(file)] ?? 'text/plain'}).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  host.stop = () => server.close().closeAllConnections();
  t.after(host.stop);
  host.url = `http://127.0.0.1:${server.address().port}/some/where/`;
  return host;
}

/** Puts so many games in place of a page's own, as release 2 stored them. Returns their names, newest first. */
export function storeAsRelease2(page, count) {
  const text = readFileSync(join(ROOT, 'tests/fixtures/version-1/singles.json'), 'utf8');
  const names = Array.from({length: count}, (_, age) => `2026-01-01-000000-${age}.json`);
  return page.evaluate((given) => new Promise((resolve) => {
    const request = indexedDB.open('crokinole', 1);
    request.onsuccess = () => {
      const transaction = request.result.transaction('files', 'readwrite');
      const store = transaction.objectStore('files');
      store.clear();
      given.names.forEach((name, age) => {
        store.put({text: given.text, written: Date.UTC(2026, 5) - 60_000 * age}, `games/${name}`);
      });
      transaction.oncomplete = () => resolve(given.names);
    };
  }), {text, names});
}

export async function until(what, check, seconds = 40) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(60)) {
    const result = await check();
    if (result) return result;
  }
  assert.fail(`gave up waiting for ${await (what.call?.() ?? what)}`);
}

/** Painting in software takes most of a test's time. */
export function skipPainting() {
  for (const call of ['clear', 'drawArrays', 'drawArraysInstanced', 'drawElements', 'blitFramebuffer']) {
    WebGL2RenderingContext.prototype[call] = () => {};
  }
}

/** One tab, used only as a player could: by the mouse, or on a phone by a finger. */
export class Player {
  errors = [];
  lastTap = {x: 0, y: 0, time: 0};

  /**
   * `device.context` shares another player's storage, and `device.painted` has every frame painted.
   * A test fails if the console shows an error.
   */
  static async open(t, browser, url, {context, prepare, painted, ...device} = DESKTOP) {
    const player = new Player();
    player.touch = Boolean(device.hasTouch);
    player.context = context ?? await browser.newContext(device);
    player.page = await player.context.newPage();
    player.page.on('pageerror', (error) => player.errors.push(error.stack));
    player.page.on('console', (message) => message.type() === 'error' && player.errors.push(message.text()));
    if (!process.env.FIREFOX) player.session = await player.context.newCDPSession(player.page);
    t.after(async () => {
      await player.context.close();
      // The browser itself reports each try to reach a server that is down.
      assert.deepEqual(player.errors.filter((error) => !error.startsWith('WebSocket connection to')), []);
    });
    if (!painted && !process.env.CROKINOLE_SCREENSHOTS) await player.page.addInitScript(skipPainting);
    if (prepare) await player.page.addInitScript(prepare);
    await player.page.goto(url);
    return player;
  }

  state() {
    return this.page.evaluate(() => window.crokinole?.inspect());
  }

  until(what, check, seconds) {
    let state;
    return until(() => `${what}, on ${JSON.stringify({...state, controls: undefined})} ${this.errors}`, async () => {
      state = await this.state().catch(() => undefined);
      return state && check(state) && state;
    }, seconds);
  }

  screen(name) {
    return this.until(`the screen ${name}`, (state) => state.screen === name && state.controls.length > 0);
  }

  says(pattern) {
    return this.until(pattern, (state) => pattern.test([...state.words, ...state.notices].join(' ')));
  }

  frames(count = 3) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(at) {
    if (this.touch) return this.session.send('Input.dispatchTouchEvent', {type: 'touchStart', touchPoints: [at]});
    await this.page.mouse.move(at.x, at.y);
    await this.page.mouse.down();
  }

  /** A finger may say when it moved, in seconds since 1970. Otherwise a slow frame looks like a rest. */
  move(to, timestamp) {
    if (!this.touch) return this.page.mouse.move(to.x, to.y);
    return this.session.send('Input.dispatchTouchEvent', {type: 'touchMove', touchPoints: [to], timestamp});
  }

  lift() {
    if (this.touch) return this.session.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
    return this.page.mouse.up();
  }

  async tap({x, y}) {
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.lastTap = {x, y, time: Date.now()};
    await this.frames();
  }

  /** Presses, moves in steps, and stays down. */
  async drag(from, by, steps = 4) {
    await this.press({x: from.x, y: from.y});
    for (let step = 1; step <= steps; ++step) {
      await this.move({x: from.x + by.x * step / steps, y: from.y + by.y * step / steps});
    }
    await this.frames(2);
  }

  /** It scrolls to the control first. */
  async click(label) {
    const matches = (control) => control.enabled && (label.test?.(control.label) ?? control.label === label);
    for (let tries = 0; tries < 30; ++tries) {
      const {box, clip} = (await this.until(label, (state) => state.controls.some(matches))).controls.find(matches);
      const beyond = Math.abs(box.y - clip.y) - clip.height / 2 + 8;
      if (beyond < 0) {
        // A quick second tap in one place is not for a new control.
        const {x, y, time} = this.lastTap;
        if (Math.hypot(box.x - x, box.y - y) < 60) await sleep(Math.max(0, time + 450 - Date.now()));
        return this.tap(box);
      }
      await this.scroll(clip, Math.sign(box.y - clip.y) * Math.min(beyond + 40, clip.height / 2 - 4));
    }
    assert.fail(`${label} never came into view`);
  }

  async giveName(name, label = 'Your name') {
    await this.click(label);
    await this.page.keyboard.insertText(name);
    await this.page.keyboard.press('Enter');
  }

  async scroll(pane, down) {
    if (this.touch) {
      await this.drag({x: pane.x - pane.width / 2 + 12, y: pane.y}, {x: 0, y: -down});
      await sleep(250);
      await this.lift();
    } else {
      await this.page.mouse.move(pane.x, pane.y);
      await this.page.mouse.wheel(0, Math.sign(down) * 100);
    }
    await this.frames(8);
  }

  async startGame() {
    await this.click('Play');
    return this.aiming();
  }

  aiming() {
    return this.until('a turn to aim', (state) => state.aim);
  }

  /** Pulls back and lets go, and waits for the turn to be played. */
  async shoot() {
    const {game} = await this.aiming();
    await this.drag(game.hole, {x: 0, y: 70});
    await this.lift();
    return this.until('the shot', (state) => state.game?.turns > game.turns);
  }

  /** The same, at the nearest disc of the other side, or else at the hole. `reach` is the length of the pull. */
  async shootAtTarget(reach) {
    const {game, aim: {disc}} = await this.aiming();
    const far = (at) => Math.hypot(at.x - disc.x, at.y - disc.y);
    const target = game.targets.toSorted((one, other) => far(one) - far(other))[0] ?? game.hole;
    const share = (target === game.hole ? reach.open : reach.hit) / far(target);
    await this.drag(game.hole, {x: share * (disc.x - target.x), y: share * (disc.y - target.y)});
    await this.lift();
    return this.until('the shot', (state) => state.game?.turns > game.turns);
  }

  /** Presses the button that copies, and returns what it copied. */
  async copied(label = 'Copy link') {
    await this.context.grantPermissions(['clipboard-read']);
    await this.click(label);
    await this.says(/on the clipboard/);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Taps through what is being shown. */
  skipUntil(what, check) {
    return until(what, async () => {
      const state = await this.state();
      if (check(state)) return state;
      if (state.screen === 'game' && !state.aim) await this.tap(state.game.hole);
      return false;
    }, 120);
  }

  /** Writes the page to CROKINOLE_SCREENSHOTS/NAME.png, if that variable names a folder. */
  async screenshot(name) {
    if (!process.env.CROKINOLE_SCREENSHOTS) return;
    await this.frames(6);
    await this.page.screenshot({path: join(process.env.CROKINOLE_SCREENSHOTS, `${name}.png`)});
  }
}
