import { prefetchWeights } from '../../coach/weights/store';

/** The app's own files come first. With no service worker, weights are fetched at the first use. */
export async function prefetchOnceOffline(): Promise<void> {
  if (!(await navigator.serviceWorker?.ready)) return;
  addEventListener('online', () => void prefetchWeights());
  await prefetchWeights();
}
