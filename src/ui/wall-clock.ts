const MINUTE_MS = 60_000;

/** It also ticks on coming back into view, since a timer stands still while the device sleeps. */
function keepTicking(msToNext: () => number, tick: () => void, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    timer = setTimeout(tickAndWait, msToNext());
  };
  const tickAndWait = (): void => {
    clearTimeout(timer);
    tick();
    wait();
  };
  wait();
  document.addEventListener('visibilitychange', () => document.hidden || tickAndWait(), { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/** Calls `tick` as each minute begins, until `signal` aborts. */
export function eachMinute(tick: () => void, signal: AbortSignal): void {
  keepTicking(() => MINUTE_MS - (Date.now() % MINUTE_MS), tick, signal);
}

/** Calls `tick` at each midnight, until `signal` aborts. An idle game wakes for nothing else. */
export function eachDay(tick: () => void, signal: AbortSignal): void {
  keepTicking(() => new Date().setHours(24, 0, 0, 0) - Date.now(), tick, signal);
}
