let wanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

function settle(): void {
  void lock?.then((held) => held?.release());
  // It is refused on a low battery, and missing over plain HTTP; the game plays all the same.
  lock =
    wanted && !document.hidden
      ? navigator.wakeLock?.request('screen').catch(() => undefined)
      : undefined;
}

export function keepScreenAwake(awake: boolean): void {
  if (awake === wanted) return;
  wanted = awake;
  settle();
}

// The browser takes the lock away from a hidden page.
document.addEventListener('visibilitychange', settle);
