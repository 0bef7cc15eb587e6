import { DrillStore } from '../../engine/drill';
import { recordOfAttempt } from '../../engine/drill-record';
import { Observable } from '../../engine/observable';
import type { Game } from '../../engine/rules';
import type { Change } from '../../engine/store';
import { randomToken } from '../../storage/format';
import type { Exercise, Scene } from './exercise';
import type { DrillProgress } from './progress';

const SEED_LENGTH = 12;

/** One visit to an exercise: its attempts, and what is remembered of them. It publishes when its scene changes. */
export class ExerciseSession extends Observable {
  readonly store: DrillStore;
  /** Whether it has been solved in this visit, with help or without. */
  wasSolved = false;
  hasMissed = false;
  private isGuided = false;
  private turn = 0;

  constructor(
    readonly exercise: Exercise,
    private readonly progress: DrillProgress,
  ) {
    super();
    this.store = new DrillStore(exercise.drill, () => randomToken(SEED_LENGTH));
    this.store.subscribe((change) => this.follow(change));
  }

  get scene(): Scene {
    const { run, outcome } = this.store;
    const { id } = this.exercise;
    const record = id === undefined ? undefined : this.progress.known.get(id);
    return { run, outcome, record, isGuided: this.isGuided };
  }

  retry(): void {
    this.abandon();
    this.store.retry();
  }

  guide(): void {
    this.isGuided = true;
    this.retry();
  }

  /** Giving up counts as a miss, or a success rate would flatter. */
  abandon(): void {
    if (!this.store.outcome && this.store.run.turn > 0) this.remember(false);
  }

  private follow({ cause }: Change<Game>): void {
    const { run, outcome } = this.store;
    const hasEnded = cause === 'play' && outcome !== undefined;
    if (hasEnded) this.remember(outcome === 'solved');
    // In Blocks a turn is many inputs, and only the first of an attempt changes the screen.
    const hasBegun = cause === 'play' && run.cursor === 1;
    if (hasBegun || hasEnded || cause === 'open' || run.turn !== this.turn) this.publish();
    this.turn = run.turn;
  }

  private remember(isSolved: boolean): void {
    const { id, countsFirstTryOnly } = this.exercise;
    const isRetry = this.wasSolved || this.hasMissed;
    if (isSolved) this.wasSolved = true;
    else this.hasMissed = true;
    if (id === undefined || (countsFirstTryOnly && isRetry)) return;
    const attempt = { at: Date.now(), turns: this.store.run.turn, isSolved };
    void this.progress.add(id, recordOfAttempt(attempt));
  }
}
