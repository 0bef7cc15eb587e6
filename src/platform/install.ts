interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

export function isInstalled(): boolean {
  return (
    matchMedia('(display-mode: standalone)').matches ||
    Reflect.get(navigator, 'standalone') === true
  );
}

/** iOS installs only from its share sheet. An iPad says that it is a Mac, but no Mac has touch. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return (
    /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1)
  );
}

/** Reports a function that shows the browser's install prompt, or undefined once it is spent. */
export function watchInstallPrompt(report: (prompt: (() => void) | undefined) => void): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    report(() => {
      report(undefined);
      void (event as InstallPromptEvent).prompt();
    });
  });
  addEventListener('appinstalled', () => report(undefined));
}
