import {element} from './dom.js';
import {tr} from './words.js';

const CHECK_MILLISECONDS = 60 * 60 * 1000;

/**
 * Keeps the game for playing offline, and offers each new version once it has been downloaded.
 * @returns {Promise<void>}
 */
export async function keepUpToDate() {
  let registration;
  try {
    registration = await navigator.serviceWorker.register('service-worker.js', {updateViaCache: 'none'});
  } catch {
    // Plain HTTP and some private windows have no service worker. The game plays without one.
  }
  if (registration) watch(registration);
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @returns {void}
 */
function watch(registration) {
  const banner = element('update', HTMLElement);
  const offer = () => {
    element('update-words', HTMLElement).textContent = tr('A new version is ready.');
    element('update-now', HTMLElement).textContent = tr('Update');
    element('update-later', HTMLElement).textContent = tr('Later');
    if (registration.waiting && registration.active) banner.hidden = false;
  };
  const follow = () => registration.installing?.addEventListener('statechange', offer);
  registration.onupdatefound = follow;
  follow();
  offer();

  element('update-later', HTMLElement).onclick = () => (banner.hidden = true);
  element('update-now', HTMLElement).onclick = () => {
    // Another tab may have taken it already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage('take over');
  };

  // An installed game may stay open for weeks.
  const check = () => document.hidden || registration.update().catch(() => false);
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_MILLISECONDS);
}
