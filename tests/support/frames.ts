import { onTestFinished, vi } from 'vitest';

/** Gives a test a clock of its own, with sixty frames a second. */
export function useFrames() {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('requestAnimationFrame', (run: (time: number) => void) =>
    setTimeout(() => run(Date.now()), 16),
  );
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

export const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
