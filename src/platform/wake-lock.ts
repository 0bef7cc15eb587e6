import { atEachGesture } from './gestures';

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

async function retry(): Promise<void> {
  const asked = lock;
  const held = await asked;
  if (asked && asked === lock && (!held || held.released)) settle();
}

export function keepScreenAwake(awake: boolean): void {
  if (awake === wanted) return;
  wanted = awake;
  settle();
}

// The browser takes the lock away from a hidden page.
document.addEventListener('visibilitychange', settle);
// WebKit grants the first lock only just after a tap, and the system may take any lock back.
atEachGesture(retry);
