// Keeps one whole version of the game for playing offline. The build fills in the two constants, so
// this file changes with each version, and that is how a browser learns of it.

const APP = '@APP@';
const FILES = '@FILES@'.split(' ');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// A host may have several copies, in different folders.
const prefix = `crokinole ${worker.registration.scope} `;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(prefix + APP);
  await cache.addAll(FILES.map((file) => new Request(file, {cache: file.startsWith(APP) ? 'default' : 'reload'})));
  const index = await (await cache.match('./'))?.text();
  if (!index?.includes(APP)) throw new Error('The host is between two versions.');
}

/** @returns {Promise<void>} */
async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + APP);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener('message', () => worker.skipWaiting());
worker.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  const file = address.slice(worker.registration.scope.length) || './';
  if (event.request.method !== 'GET' || !address.startsWith(worker.registration.scope) || !FILES.includes(file)) return;
  event.respondWith(caches.match(address, {cacheName: prefix + APP}).then((kept) => kept ?? fetch(event.request)));
});
