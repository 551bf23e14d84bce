// What brings a player back: the tour, the daily five, and a friend's ghost. All by finger.

import assert from 'node:assert/strict';
import {after, test} from 'node:test';
import {PHONE, Player, launch, serve} from './support.js';

const browser = await launch();
after(() => browser.close());

const REACH = {open: 85, hit: 150};

const valueOf = async (player, id) => (await player.screen('title')).controls.find((each) => each.id === id).value;

test('a newcomer goes from the first load to a first star, and a friend plays their ghost', async (t) => {
  const player = await Player.open(t, browser, (await serve(t)).url, PHONE);
  await player.click('The tour');
  await player.says(/0 of 36 stars/);
  await player.click('Chipmunk');
  await player.click('Play');
  // A page's games are not seeded, and a rare one earns nothing.
  for (let earned = false; !earned;) {
    const state = await player.skipUntil('a turn, or the end', ({aim, screen}) => aim || screen === 'game-end');
    if (state.aim) await player.shootAtTarget(REACH);
    earned = state.words.includes('Done');
    if (!earned && state.screen === 'game-end') await player.click('Rematch');
  }
  await player.screenshot('finger-first-star');
  await player.page.reload();
  await player.click('The tour');
  await player.says(/[123] of 36 stars/);

  await player.click('Back');
  await player.click('Practice');
  await player.click('Your ghost');
  await player.click('Share');
  const link = await player.copied();
  await player.page.close();
  const friend = await Player.open(t, browser, link, PHONE);
  await friend.says(/never rated/);
  await friend.click('Play');
  await friend.shoot();
  assert.equal((await friend.skipUntil("the ghost's reply", ({aim}) => aim)).game.turns, 2);
  await friend.says(/· ghost/);
});

/** The page's clock starts at that time, and runs on. */
function startingAt(time) {
  return `{const now = Date.now; const ahead = ${Date.parse(time)} - ${Date.now()}; Date.now = () => now() + ahead;}`;
}

async function takeShots(player, count) {
  const positions = [];
  for (let shot = 0; shot < count; ++shot) {
    positions.push((await player.aiming()).game.position);
    await player.shootAtTarget(REACH);
    await player.click(/^(Next|Your score)$/);
  }
  return positions;
}

test('the daily five go through a reload to a link, which a friend plays a day later', async (t) => {
  const host = await serve(t);
  // It is the 2nd there already.
  const player = await Player.open(t, browser, host.url, {...PHONE, timezoneId: 'Pacific/Auckland', prepare: startingAt('2027-03-01T20:00Z')});
  await player.click("Today's five shots");
  const first = (await player.aiming()).game.position;
  await player.shoot();
  await player.page.reload();
  assert.match(await valueOf(player, "Today's five shots"), /^1 of 5/);
  await player.click("Today's five shots");
  const positions = [first, ...await takeShots(player, 4)];
  await player.says(/About what|any rival|Every rival/);
  await player.screenshot('finger-daily-result');
  await player.click('Share');
  const lines = (await player.copied('Copy')).split('\n');
  assert.equal(lines[0], 'Crokinole · Five shots · 2 March');
  const [, total] = lines[1].match(/^[🟢🟡⚫]{5} (\d+) points$/u);
  await player.page.close();

  const friend = await Player.open(t, browser, lines.at(-1), {...PHONE, timezoneId: 'America/Toronto', prepare: startingAt('2027-03-03T20:00Z')});
  await friend.says(new RegExp(`Your friend scored ${total}`));
  assert.deepEqual(await takeShots(friend, 5), positions);
  await friend.says(/About what|any rival|Every rival/);
  await friend.click('Done');
  assert.match(await valueOf(friend, "Today's five shots"), /^New/);
  await friend.page.goto(lines.at(-1).slice(0, -6));
  await friend.says(/the link's score is damaged/i);
});
