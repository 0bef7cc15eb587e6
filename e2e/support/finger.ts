import type { CDPSession } from '@playwright/test';

export type Spot = { x: number; y: number };

export const STROKES = { left: [-90, 0], up: [0, -90], right: [90, 0], down: [0, 90] } as const;

/** Real touches, which go through the browser's own gesture handling. */
export class Finger {
  constructor(private readonly cdp: CDPSession) {}

  /** `spots` are all the fingers on the screen; for an end, those that lift (none means all). */
  async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    spots: (Spot & { id?: number })[] = [],
    timeMs?: number,
  ) {
    const touchPoints = spots.map((spot, id) => ({ id, ...spot }));
    await this.cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      ...(timeMs && { timestamp: timeMs / 1000 }),
    });
  }

  /** Touches `from` and follows offsets from it, without lifting. */
  async drag(from: Spot, path: readonly (readonly number[])[]) {
    await this.send('touchStart', [from]);
    for (const [dx = 0, dy = 0] of path)
      await this.send('touchMove', [{ x: from.x + dx, y: from.y + dy }]);
  }

  /** A straight stroke whose events say that it took `ms`, however long they take to arrive. */
  async stroke(
    from: Spot,
    [dx, dy]: readonly [number, number],
    ms: number,
    end: 'touchEnd' | 'touchCancel' | null = 'touchEnd',
  ) {
    const start = Date.now();
    const steps = dx || dy ? 6 : 0;
    await this.send('touchStart', [from], start);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      await this.send(
        'touchMove',
        [{ x: from.x + dx * share, y: from.y + dy * share }],
        start + ms * share,
      );
    }
    if (end) await this.send(end, [], start + ms);
  }

  lift() {
    return this.send('touchEnd');
  }

  async swipe(direction: keyof typeof STROKES, from: Spot = { x: 195, y: 480 }) {
    const [dx, dy] = STROKES[direction];
    await this.drag(from, [
      [dx / 2, dy / 2],
      [dx, dy],
    ]);
    await this.lift();
  }
}
