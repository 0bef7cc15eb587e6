import { TICKS_PER_SECOND } from '../games/blocks/timing';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the game goes on from where it was, rather than rushing to catch up. */
const LONGEST_FRAME_MS = 250;

/** Calls `tick` sixty times a second, from animation frames of any rate. */
export class Ticker {
  private frame: number | undefined;
  private previous: number | undefined;
  private owed = 0;

  constructor(private readonly tick: () => void) {}

  start(): void {
    this.stop();
    this.previous = undefined;
    // Half a tick in hand keeps a 60 Hz display's jitter from giving frames two ticks or none.
    this.owed = TICK_MS / 2;
    this.requestFrame();
  }

  stop(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
  }

  private requestFrame(): void {
    this.frame = requestAnimationFrame((time) => {
      this.owed += Math.min(time - (this.previous ?? time), LONGEST_FRAME_MS);
      this.previous = time;
      this.requestFrame();
      while (this.frame !== undefined && this.owed >= TICK_MS) {
        this.owed -= TICK_MS;
        this.tick();
      }
    });
  }
}
