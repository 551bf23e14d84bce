// Servers and desktop windows for the tests of online play. Each is on loopback, and ends with its test.

import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {readdirSync, readFileSync} from 'node:fs';
import {connect, createServer} from 'node:net';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {PROGRAM, scratch} from './support.js';

export function start(t, program, args, env) {
  const child = spawn(program, args, {env, stdio: ['ignore', 'pipe', 'ignore']});
  t.after(() => child.kill());
  return child;
}

async function firstLine(child) {
  return `${(await once(child.stdout, 'data'))[0]}`.trim();
}

export async function gameServer(t, ...flags) {
  const data = scratch(t);
  const server = {port: 0};
  let child;
  server.start = async () => {
    child = start(t, `${PROGRAM}-server`, ['--port', server.port, '--data', data, ...flags]);
    server.url = `${(await firstLine(child)).replace('listening on ', '')}/`;
    server.port = new URL(server.url).port;
  };
  server.kill = () => Promise.all([once(child, 'exit'), child.kill('SIGKILL')]);
  server.create = (code, plan) => fetch(`${server.url}rooms/${code}`, {method: 'PUT', body: JSON.stringify(plan)});
  server.get = async (path) => (await fetch(server.url + path, {headers: {Connection: 'close'}})).json();
  await server.start();
  return server;
}

/** A way to a server that can go dead. Its connections then stay open, and carry nothing ever again. */
export async function cuttableLink(t, server) {
  const sockets = [];
  const link = {dead: false};
  const proxy = createServer((near) => {
    const ends = link.dead ? [near] : [near, connect(server.port, '127.0.0.1')];
    for (const end of ends) sockets.push(end.on('error', () => {}));
    if (!link.dead) near.pipe(ends[1]).pipe(near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  link.url = `http://127.0.0.1:${proxy.address().port}/`;
  link.cut = () => {
    link.dead = true;
    for (const socket of sockets) socket.unpipe().pause();
  };
  return link;
}

export async function ownDisplay(t) {
  return `:${await firstLine(start(t, 'Xvfb', ['-displayfd', '1', '-screen', '0', '1440x900x24', '-noreset', '-nolisten', 'tcp']))}`;
}

/** The desktop game, opened on a link, on a display of its own. */
export async function desktopWindow(t, link, env = {}) {
  const home = scratch(t);
  const DISPLAY = await ownDisplay(t);
  const all = {PATH: process.env.PATH, DISPLAY, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, SDL_AUDIODRIVER: 'dummy', ...env};
  const xdotool = (...args) => execFileSync('xdotool', args, {env: all, timeout: 30_000});
  start(t, PROGRAM, ['play', link], all);
  xdotool('search', '--sync', '--onlyvisible', '--name', 'Crokinole', 'windowfocus', 'mousemove', '4', '4');
  return {
    async key(name, milliseconds = 50) {
      xdotool('keydown', name);
      await sleep(milliseconds);
      xdotool('keyup', name);
    },
    savedGames() {
      const games = join(home, 'crokinole/games');
      return readdirSync(games).filter((name) => name.endsWith('.json')).map((name) => JSON.parse(readFileSync(join(games, name))));
    },
    screenshot(name) {
      const folder = process.env.CROKINOLE_SCREENSHOTS;
      if (folder) execFileSync('import', ['-window', 'root', join(folder, `${name}.png`)], {env: all});
    },
  };
}
