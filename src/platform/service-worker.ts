import { Workbox } from 'workbox-window';

export interface ServiceWorkerEvents {
  /** The first visit has finished caching the app. */
  readyOffline(): void;
}

/** Does nothing where there are no service workers, as over plain HTTP on a LAN. */
export async function registerServiceWorker(events: ServiceWorkerEvents): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const workbox = new Workbox('./sw.js');
  workbox.addEventListener('activated', ({ isUpdate, isExternal }) => {
    if (!isUpdate && !isExternal) events.readyOffline();
  });
  // The game plays without a service worker, and the next visit tries again.
  await workbox.register().catch(() => {});
}
