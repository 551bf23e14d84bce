// The rules and the codes give the same results in WebAssembly as in the desktop's program.

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {probe} from './probe.js';
import {ROOT, desktop, launch, scratch} from './support.js';

const browser = await launch();
after(() => browser.close());

const CASES = readFileSync(join(ROOT, 'tests/fixtures/rulings.jsonl'), 'utf8').trim().split('\n');

function assertHolds(given, wanted, path) {
  if (typeof wanted === 'number') return assert.ok(Math.abs(given - wanted) < 0.1, `${path}: ${given}, not ${wanted}`);
  if (typeof wanted !== 'object' || wanted === null) return assert.equal(given, wanted, path);
  for (const key of Object.keys(wanted)) assertHolds(given[key], wanted[key], `${path}.${key}`);
}

for (const engine of ['box2d', 'predictor']) {
  test(`each ruling case, by ${engine}`, async (t) => {
    const call = await probe(t, browser);
    const native = desktop(scratch(t), ['shoot', '-', '--engine', engine], CASES.join('\n')).trim().split('\n');
    assert.ok(CASES.length > 10);
    for (const [index, text] of CASES.entries()) {
      const {name, expect} = JSON.parse(text);
      const ruling = JSON.parse(await call('shoot', text, engine === 'box2d'));
      assertHolds(ruling, expect, name);
      assertHolds(ruling.discs, JSON.parse(native[index]).discs, name);
    }
  });
}

test('position codes', async (t) => {
  const call = await probe(t, browser);
  const positions = readFileSync(join(ROOT, 'tests/fixtures/codes.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  assert.ok(positions.length > 20);
  for (const {code, position} of positions) {
    assert.equal(await call('codeOf', JSON.stringify(position)), code);
    assert.deepEqual(JSON.parse(await call('positionOf', code)), position);
    assert.ok(JSON.parse(await call('positionOf', code.slice(0, -2))).error);
  }
});

test('the daily five', async (t) => {
  const call = await probe(t, browser);
  const days = readFileSync(join(ROOT, 'tests/fixtures/daily-five.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  assert.ok(days.length > 20);
  for (const {date, positions} of days) {
    assert.deepEqual(JSON.parse(await call('dailyFive', date)), {positions, made: Array(5).fill(true)}, date);
  }
});
