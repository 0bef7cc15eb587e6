import { html, render } from 'lit';
import { msg } from '../i18n/words';
import type { Router } from './navigation/router';

/**
 * Offers ways on after an unexpected error, and leaves the screen as it is. It is part of the first
 * load, since the error may be that nothing more can be loaded.
 */
export function watchForFailures(router: Router): void {
  const bar = Object.assign(document.createElement('div'), { className: 'failure', role: 'alert' });
  const show = (): void => {
    // Leaving the page saves what is unsaved.
    render(
      html`
        <span>${msg('Something went wrong, or part of the app did not load.')}</span>
        <button @click=${() => router.reload()}>${msg('Reload')}</button>
        <button @click=${carryOn}>${msg('Carry on')}</button>
      `,
      bar,
    );
    document.body.prepend(bar);
  };
  const carryOn = (): void => {
    bar.remove();
    if (!document.querySelector('main > *')) router.go(router.safeLink);
  };
  // Only a thrown error counts: a ResizeObserver's harmless complaint comes without one.
  addEventListener('error', (event) => event.error && show());
  addEventListener('unhandledrejection', show);
}
