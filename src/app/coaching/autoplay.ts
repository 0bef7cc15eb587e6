import type { Engine } from '../../coach/advice';
import { coach, type PlanOptions } from '../../coach/client';
import { recordsOf } from '../../engine/records';
import type { GameStore } from '../../engine/store';
import type { Direction } from '../../games/2048/board';
import { type Game2048, INPUT_OF } from '../../games/2048/rules';
import { sleep } from '../../storage/database';
import type { Speed } from '../../ui/coaching/desk';
import { noteTakeover } from './takeovers';

interface Tempo {
  readonly plan: PlanOptions;
  /** The least time from one plan to the next. */
  readonly beatMs: number;
  /** Whether there is time to animate, sound and announce each move. */
  readonly isWatched: boolean;
}

const ONE_MOVE: PlanOptions = { pace: 'strong', moves: 1, ms: 0 };
const TEMPOS: Record<Speed, Tempo> = {
  slow: { plan: ONE_MOVE, beatMs: 800, isWatched: true },
  normal: { plan: ONE_MOVE, beatMs: 250, isWatched: true },
  fast: { plan: ONE_MOVE, beatMs: 50, isWatched: false },
  // Drawing more often than this would only take time from the search.
  max: { plan: { pace: 'fast', moves: 500, ms: 100 }, beatMs: 0, isWatched: false },
};

/** One spell of the coach playing, from its start until the game ends or `signal` aborts. */
export class Autoplay {
  /** True while the store is publishing the coach's moves, to tell them from the player's. */
  isMoving = false;
  private hasMoved = false;

  constructor(
    private readonly store: GameStore<Game2048>,
    private readonly speed: () => Speed,
    private readonly signal: AbortSignal,
  ) {}

  async play(onMoves: (engine: Engine) => void): Promise<'over' | 'dropped' | 'failed'> {
    const { store, signal } = this;
    await store.run.loading;
    while (!store.run.summary.over) {
      const { plan, beatMs, isWatched } = TEMPOS[this.speed()];
      const beat = beatMs > 0 ? sleep(beatMs) : undefined;
      const answer = await coach.plan(store.state, { ...plan, signal });
      if (!answer.ok) return answer.problem;
      // The store may be waiting for another game, whose arrival aborts the signal.
      await new Promise<void>((resolve) =>
        store.inOrder(() => {
          if (!signal.aborted) this.move(answer.value.moves, isWatched);
          resolve();
        }),
      );
      if (signal.aborted) return 'dropped';
      onMoves(answer.value.engine);
      if (!store.run.summary.over) await beat;
    }
    return 'over';
  }

  private move(moves: readonly Direction[], isWatched: boolean): void {
    const { store } = this;
    if (!this.hasMoved) {
      noteTakeover(store.run);
      store.run.annotate({ assisted: true });
    }
    this.hasMoved = this.isMoving = true;
    if (isWatched) for (const direction of moves) store.play(INPUT_OF[direction]);
    else this.rush(moves);
    this.isMoving = false;
  }

  /** Publishes many moves as one change with no effects: one render and one save, in silence. */
  private rush(moves: readonly Direction[]): void {
    const { store } = this;
    const { run } = store;
    for (const direction of moves) run.play(INPUT_OF[direction]);
    run.annotate({ updatedAt: Date.now(), celebrated: run.info.celebrated || run.state.won });
    store.raiseRecords(recordsOf(run));
    store.publish({ cause: 'redo', effects: [] });
  }
}
