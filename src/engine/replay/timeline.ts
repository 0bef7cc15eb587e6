import type { Profile } from '../profile';
import type { Game } from '../rules';
import type { Run } from '../run';

/** Tells where a game stood at any move or time, for racing it. */
export class Timeline<G extends Game> {
  /** The cursor just after each tick, in a game that has them. */
  private readonly ticks: number[] | undefined;

  constructor(
    { tick }: Profile<G>,
    readonly run: Run<G>,
  ) {
    if (!tick) return;
    const { inputs } = run;
    this.ticks = [0];
    for (let at = inputs.indexOf(tick); at >= 0; at = inputs.indexOf(tick, at + 1)) {
      this.ticks.push(at + 1);
    }
  }

  /** Beyond the game's end, its last state. */
  stateAt(beats: number): G['state'] {
    const cursor = this.ticks ? (this.ticks[beats] ?? Infinity) : beats;
    return this.run.stateAt(Math.min(cursor, this.run.length));
  }
}
