// WebKitGTK through its WebDriver, on a display of its own. It is given the few calls of Playwright's that a Player makes.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {once} from 'node:events';
import {createServer} from 'node:net';
import {ownDisplay, start} from './servers.js';
import {Player, scratch, skipPainting, until} from './support.js';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const {port} = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Returns a way to send the session a command. */
async function newSession(t) {
  let end = () => {};
  t.after(() => end());
  const [port, home] = [await freePort(), scratch(t)];
  const env = {PATH: process.env.PATH, DISPLAY: await ownDisplay(t), HOME: home, LANG: 'C', NO_AT_BRIDGE: '1', GIO_USE_PROXY_RESOLVER: 'dummy'};
  start(t, 'WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], env);
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const {value} = await (await fetch(`http://127.0.0.1:${port}${path}`, {method, body: JSON.stringify(body)})).json();
    assert.equal(value?.error, undefined, `${path}: ${value?.message}`);
    return value;
  };
  await until('the driver', () => send('/status').catch(() => false));
  const binary = execFileSync('sh', ['-c', 'ls /usr/lib/*/webkit2gtk-*/MiniBrowser | tail -n 1']).toString().trim();
  const {sessionId} = await send('/session', {capabilities: {alwaysMatch: {'webkitgtk:browserOptions': {binary, args: ['--automation']}}}});
  end = () => send(`/session/${sessionId}`, undefined, 'DELETE');
  return (path, body) => send(`/session/${sessionId}/${path}`, body);
}

export async function openInWebKit(t, url) {
  const send = await newSession(t);
  const evaluate = (action, given = null) => send('execute/sync', {script: `return (${action})(arguments[0])`, args: [given]});
  const point = (...actions) => send('actions', {actions: [{type: 'pointer', id: 'mouse', actions}]});
  const to = (x, y) => ({type: 'pointerMove', x: Math.round(x), y: Math.round(y)});
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({type, button: 0}));
  const load = async (path, body) => {
    await send(path, body);
    await until('the first frame', () => evaluate(() => window.crokinole !== undefined));
    await evaluate(skipPainting);
  };
  await load('url', {url});
  return Object.assign(new Player(), {touch: false, page: {
    evaluate,
    goto: (address) => load('url', {url: address}),
    reload: () => load('refresh', {}),
    mouse: {move: (x, y) => point(to(x, y)), down: () => point(down), up: () => point(up), click: (x, y) => point(to(x, y), down, up)},
    async setInputFiles(selector, path) {
      const [id] = Object.values(await send('element', {using: 'css selector', value: selector}));
      await send(`element/${id}/value`, {text: path});
    },
  }});
}
