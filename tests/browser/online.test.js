import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:net';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';
import {desktopWindow, gameServer, start} from './servers.js';
import {PHONE, Player, ROOT, launch, scratch, serve, until} from './support.js';

const browser = await launch();
after(() => browser.close());

async function invite(player, name) {
  await player.click('Online');
  await player.giveName(name);
  await player.click('Invite friends');
  return (await player.until('the lobby', (state) => state.screen === 'lobby' && state.link)).link;
}

test('a whole game between the desktop and a phone, with a reload and a restart', async (t) => {
  const server = await gameServer(t);
  const phone = await Player.open(t, browser, server.url.replace('127.0.0.1', 'home.test'), PHONE);
  const code = (await invite(phone, 'Zoë')).split('=').pop();
  const game = () => server.get(`rooms/${code}/game`);
  await phone.click('Change the game…');
  // Its left arrow is in the middle of the row.
  for (let discs = 8; discs > 1; --discs) await phone.click('Discs each');
  await phone.click('Done');
  await until('one disc each', async () => (await game()).rules.discs === 1);
  await phone.screenshot('online-phone-lobby');

  const desktop = await desktopWindow(t, `${server.url}#room=${code}`);
  await until('the desktop to join', async () => {
    await desktop.key('Return', 500);
    return (await phone.state()).screen === 'game';
  });
  for (let turns = 0; (await phone.state()).screen !== 'game-end';) {
    if (turns === 2) await phone.page.reload();
    if (turns === 5) {
      await server.kill();
      await phone.says(/Reconnecting/);
      await phone.screenshot('online-phone-reconnecting');
      desktop.screenshot('online-desktop-reconnecting');
      await server.start();
    }
    await until('the next turn', async () => {
      const state = await phone.state();
      if (state?.screen === 'game-end') return true;
      if (state?.aim) await phone.shoot();
      else if (state?.game) await Promise.all([phone.tap(state.game.hole), desktop.key('space', 300)]);
      return (await game()).turns.length > turns;
    }, 90);
    if (++turns === 3) desktop.screenshot('online-desktop-game');
  }

  const last = await game();
  assert.ok(last.turns.length >= 8);
  assert.deepEqual(new Set(last.turns.map((turn) => turn.release)), new Set(['timed']));
  await until("the desktop's saved game", () => desktop.savedGames()[0].seed === last.seed);
  assert.deepEqual(desktop.savedGames().map((saved) => saved.turns), [last.turns]);
  await phone.screenshot('online-phone-end');
  // One of the desktop's keys may have offered it already.
  await phone.click(/rematch/i);
  await until('the rematch', async () => {
    await desktop.key('Return', 1200);
    return (await phone.state()).game?.turns === 0;
  });
  await phone.click('Menu');
  await phone.click('Leave for the title screen');
  await phone.screenshot('online-phone-leaving');
  await phone.click('Leave');
  await phone.click('Games');
  await phone.says(/Zoë v Player 2/);
  assert.equal(new URL(phone.page.url()).hash, '');
});

test('four-handed: two on one phone, a watcher, a phrase, a second tab and a player who leaves', async (t) => {
  const server = await gameServer(t, '--grace', '1');
  await server.create('F0RHANDS', {players: Array(4).fill('human'), rules: {mode: 'four'}, shot_clock: 120});
  const link = `${server.url}#room=F0RHANDS`;
  const players = [];
  for (const name of ['Ann', 'Cy', 'Di', 'Late']) {
    const player = await Player.open(t, browser, link, PHONE);
    await player.giveName(name);
    players.push(player);
    if (name !== 'Ann') continue;
    await player.click('Add a player on this device');
    await player.giveName('Bo', 'Their name');
    await player.says(/Bo/);
    await player.screenshot('four-lobby');
  }
  const [ann, cy, di, late] = players;
  await late.says(/Every seat is taken/);
  await late.click('Watch');
  await late.says(/Round 1/);

  await ann.shoot();
  await ann.shoot();
  const {game: {hole}} = await cy.aiming();
  await cy.drag(hole, {x: 25, y: 70});
  await di.says(/Waiting for Cy/);
  for (const [index, player] of players.entries()) await player.screenshot(`four-${index}`);
  await cy.lift();
  await di.aiming();
  await cy.click('Room');
  await cy.click('Nice shot!');
  await late.says(/Cy: Nice shot!/);

  const second = await Player.open(t, browser, link, {context: di.context, hasTouch: true});
  await second.aiming();
  await di.says(/In another window/);
  await di.screenshot('four-replaced');
  await second.page.close();
  await ann.says(/Di has not come back/);
  await ann.says(/\bAway\b/);
  await ann.screenshot('four-away');
  await ann.click('Room');
  await ann.screenshot('four-room');
  await ann.click('Give seat 4 to a bot');
  await ann.click('Seat it');
  await late.until("the bot's turn", (state) => state.game?.turns === 4);
});

test('a page on a static host says that it needs a server, and can name one', async (t) => {
  const server = await gameServer(t);
  const player = await Player.open(t, browser, (await serve(t)).url, PHONE);
  await player.click('Online');
  await player.click('Invite friends');
  await player.says(/A room needs a server/);
  await player.click('Leave');
  await player.click('Online');
  await player.giveName(`127.0.0.1:${server.port}`, 'This site, or an address');
  await player.screenshot('online-phone-start');
  await player.click('Invite friends');
  const {link} = await player.until('the lobby', (state) => state.link);
  assert.ok(link.startsWith(`${server.url}#room=`));
  await player.page.reload();
  assert.equal((await player.until('the lobby', (state) => state.link)).link, link);
});

test('the nginx example spreads rooms over two servers, by wss', async (t) => {
  const servers = [await gameServer(t, '--behind-proxy'), await gameServer(t, '--behind-proxy')];
  const folder = scratch(t);
  const probe = createServer().listen(0, '127.0.0.1');
  await sleep(50);
  const {port} = probe.address();
  probe.close();
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=test', '-addext',
    'subjectAltName=IP:127.0.0.1', '-keyout', 'privkey.pem', '-out', 'fullchain.pem'], {cwd: folder, stdio: 'ignore'});
  const example = readFileSync(join(ROOT, 'packaging/nginx.conf'), 'utf8')
    .replace(/:872(\d)/g, (_, index) => `:${servers[index].port}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`).replace('listen 80', `listen unix:${folder}/plain`)
    .replaceAll('listen [::]', '#').replaceAll('/etc/ssl/crokinole', folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${temporary.join(' ')} ${example} }`);
  start(t, 'nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {PATH: `${process.env.PATH}:/usr/sbin`});
  await sleep(500);

  const url = `https://127.0.0.1:${port}/`;
  const trusting = await launch('--ignore-certificate-errors');
  const phone = await Player.open(t, trusting, url, PHONE);
  t.after(() => trusting.close());
  const plan = {data: {players: ['human', 'human']}, ignoreHTTPSErrors: true};
  const put = async (code) => (await phone.context.request.put(`${url}rooms/${code}`, plan)).status();
  for (const first of 'abcdefghjkmnpqrstvwxyz') {
    assert.deepEqual([await put(`${first}0000000`), await put(`${first.toUpperCase()}O000000`)], [201, 409]);
  }
  for (const server of servers) assert.ok((await server.get('health')).rooms > 0);

  await phone.page.goto(`${url}#room=Z0000000`);
  await phone.click('Play');
  await phone.screen('lobby');
  const doubting = await desktopWindow(t, `${url}#room=Z0000000`);
  for (let press = 0; press < 6; ++press) await doubting.key('Return', 500);
  doubting.screenshot('online-desktop-certificate');
  assert.equal((await phone.state()).screen, 'lobby', 'an unknown certificate is refused');
  const desktop = await desktopWindow(t, `${url}#room=Z0000000`, {SSL_CERT_FILE: join(folder, 'fullchain.pem')});
  await until('the desktop to join', async () => {
    await desktop.key('Return', 500);
    return (await phone.state()).screen === 'game';
  });
  await phone.shoot();
  await until('its saved game', () => desktop.savedGames()[0]?.turns.length === 1);
  const games = await Promise.all(servers.map((server) => server.get('rooms/Z0000000/game')));
  assert.deepEqual(games.flatMap((game) => game.turns?.length ?? []), [1]);
});
