import type { ReactiveControllerHost } from 'lit';

const APP_NAME = 'Pocket Tiles';

/** Names the browser's tab after a screen, for as long as that is shown. */
export function titlePage(screen: ReactiveControllerHost, heading: () => string): void {
  screen.addController({
    hostUpdated: () => (document.title = `${heading()} · ${APP_NAME}`),
    hostDisconnected: () => (document.title = APP_NAME),
  });
}
