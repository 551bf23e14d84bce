// Uses the page as a screen reader's user does: by its roles, names and keys, with no look at the canvas.

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {DESKTOP, Player, ROOT, until} from './support.js';

const AXE = readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8');

export class Listener {
  /** It takes the page's offer, by the first Tab. */
  static async open(t, browser, url, device = DESKTOP) {
    const {page} = await Player.open(t, browser, url, device);
    await page.locator('#mirror-offer').waitFor();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.getByRole('heading', {level: 1}).waitFor();
    return Object.assign(new Listener(), {page});
  }

  control(name, role = 'button') {
    return this.page.getByRole(role, {name: name.test ? name : new RegExp(`^${name}(:|$)`), disabled: false}).first();
  }

  async tabTo(name, role) {
    const wanted = this.control(name, role);
    await wanted.waitFor();
    const way = () => wanted.evaluate((node) => node !== document.activeElement
      && (document.activeElement.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING ? 'Shift+Tab' : 'Tab'));
    for (let key, presses = 0; (key = await way()); ++presses) {
      assert.ok(presses < 150, `Tab never reaches ${name}`);
      await this.page.keyboard.press(key);
    }
  }

  /** Then waits for a screen with that title, if one is given. */
  async press(name, title) {
    await this.tabTo(name);
    await this.page.keyboard.press('Enter');
    if (title) await this.page.getByRole('heading', {name: title}).waitFor();
  }

  async type(name, text) {
    await this.tabTo(name, 'textbox');
    await this.page.keyboard.type(text);
  }

  async heard() {
    return (await this.page.getByRole('log').innerText()).replace(/\s+/g, ' ');
  }

  hears(pattern) {
    return until(async () => `${pattern} in ${await this.heard()}`, async () => pattern.test(await this.heard()));
  }

  /** With the shot that is lined up. */
  async shoot() {
    await this.press('Shoot');
    await sleep(300);
    await this.page.keyboard.press('Enter');
    await this.control(/^(Shoot|Let go)$/).waitFor({state: 'detached'});
  }

  async assertAccessible() {
    if (!await this.page.evaluate(() => window.axe !== undefined)) await this.page.evaluate(AXE);
    const {violations} = await this.page.evaluate(() => window.axe.run());
    const serious = violations.filter(({impact}) => ['serious', 'critical'].includes(impact));
    assert.deepEqual(serious.map(({id, nodes}) => `${id}: ${nodes[0].html}`), [], await this.page.getByRole('heading').innerText());
  }
}
