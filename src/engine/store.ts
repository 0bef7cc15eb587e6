import { canRedo, canUndo, previousTurn, replayTurn } from './history';
import { Observable } from './observable';
import { mergeRecords, NO_RECORDS, type Records, recordsOf } from './records';
import type { Game } from './rules';
import type { Run } from './run';
import type { RunInfo } from './run-info';

/** A longer wait between two inputs is a break, and adds only this much to the time played. */
const LONGEST_THOUGHT_MS = 15_000;

export type Change<G extends Game> =
  | { readonly cause: 'play' | 'redo'; readonly effects: readonly G['effect'][] }
  | { readonly cause: 'blocked'; readonly input: G['input'] }
  | { readonly cause: 'open' | 'undo' | 'info' };

/** The game on screen. Each command steps the run and publishes before it returns. */
export class GameStore<G extends Game> extends Observable<Change<G>> {
  private holds = 0;
  private readonly held: (() => void)[] = [];
  /** A run whose log is late. It plays on without undo and redo until the log comes. */
  private overdue: Run<G> | undefined;

  constructor(
    public run: Run<G>,
    private readonly now: () => number,
    public records: Records = NO_RECORDS,
  ) {
    super();
  }

  get state(): G['state'] {
    return this.run.state;
  }

  open(run: Run<G>, records: Records): void {
    this.run = run;
    this.records = records;
    this.publish({ cause: 'open' });
  }

  play(input: G['input']): void {
    this.inOrder(() => {
      if (canRedo(this.run) && this.awaitHistory(() => this.play(input))) return;
      const step = this.run.play(input);
      if (step) this.commit({ cause: 'play', effects: step.effects });
      else this.publish({ cause: 'blocked', input });
    });
  }

  undo(): void {
    this.inOrder(() => {
      if (!canUndo(this.run) || this.awaitHistory(() => this.undo()) || this.run.loading) return;
      this.run.seek(previousTurn(this.run));
      this.run.annotate({ assisted: true });
      this.commit({ cause: 'undo' });
    });
  }

  redo(): void {
    this.inOrder(() => {
      if (!canRedo(this.run) || this.awaitHistory(() => this.redo()) || this.run.loading) return;
      this.commit({ cause: 'redo', effects: replayTurn(this.run) });
    });
  }

  annotate(changes: Partial<RunInfo<G>>): void {
    this.run.annotate(changes);
    this.publish({ cause: 'info' });
  }

  raiseRecords(records: Records): void {
    this.records = mergeRecords(this.records, records);
    this.publish({ cause: 'info' });
  }

  /** Commands given before `work` settles wait for it, and then run in order: none is dropped. */
  holdUntil(work: Promise<unknown>): void {
    const release = (): void => {
      this.holds--;
      while (this.holds === 0 && this.held.length > 0) this.held.shift()?.();
    };
    this.holds++;
    work.then(release, release);
  }

  inOrder(command: () => void): void {
    if (this.holds > 0) this.held.push(command);
    else command();
  }

  /** True if the log is still being read, in which case `retry` is first in line after that. */
  private awaitHistory(retry: () => void): boolean {
    const { run } = this;
    if (!run.loading || run === this.overdue) return false;
    this.held.unshift(retry);
    this.holdUntil(run.whole().then(() => (this.overdue = run)));
    return true;
  }

  private commit(change: Change<G>): void {
    const now = this.now();
    const { updatedAt, playedMs } = this.run.info;
    const elapsed = Math.min(Math.max(now - updatedAt, 0), LONGEST_THOUGHT_MS);
    this.run.annotate({ updatedAt: now, playedMs: playedMs + elapsed });
    this.records = mergeRecords(this.records, recordsOf(this.run));
    this.publish(change);
  }
}
