const MINUTE_MS = 60_000;

/**
 * Calls `tick` as each minute begins and on coming back into view, until `signal` aborts. One timer
 * set for midnight would miss it after the device had slept or changed its zone.
 */
export function eachMinute(tick: () => void, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    timer = setTimeout(
      () => {
        tick();
        wait();
      },
      MINUTE_MS - (Date.now() % MINUTE_MS),
    );
  };
  wait();
  document.addEventListener('visibilitychange', tick, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
}
