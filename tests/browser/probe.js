import {join} from 'node:path';
import {ROOT, serve} from './support.js';

/** Loads core_probe_web.cpp in a page, and returns a way to call its functions. */
export async function probe(t, browser) {
  const {url} = await serve(t, join(ROOT, 'build-web'));
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(`${url}core_probe.js`);
  await page.evaluate(async () => void (window.core = await (await import(location.href)).default()));
  return (name, ...args) => page.evaluate((call) => window.core[call.name](...call.args), {name, args});
}
