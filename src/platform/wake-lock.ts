import { atEachGesture } from './gestures';

/** Keeps the screen on while a game runs with nobody touching it. */
export class WakeLock {
  private wanted = false;
  private lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    // The browser takes the lock away from a hidden page.
    document.addEventListener('visibilitychange', () => this.settle());
    // WebKit grants the first lock only just after a tap, and the system may take any lock back.
    atEachGesture(() => this.retry());
  }

  keepAwake(awake: boolean): void {
    if (awake === this.wanted) return;
    this.wanted = awake;
    this.settle();
  }

  private settle(): void {
    void this.lock?.then((held) => held?.release());
    // It is refused on a low battery, and missing over plain HTTP; the game plays all the same.
    this.lock =
      this.wanted && !document.hidden
        ? navigator.wakeLock?.request('screen').catch(() => undefined)
        : undefined;
  }

  private async retry(): Promise<void> {
    const asked = this.lock;
    const held = await asked;
    if (asked && asked === this.lock && (!held || held.released)) this.settle();
  }
}
