interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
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
