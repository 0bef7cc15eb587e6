import type { Records } from '../engine/records';
import type { Game } from '../engine/rules';
import type { Run } from '../engine/run';
import { FORMAT, keys, newRunId, randomToken, slotOf, type Stamp } from './format';
import type { Save } from './write-run';

/** A run in memory, with how much of it storage is known to hold. */
export class SavedRun<G extends Game = Game> {
  /** Whether a link chose the seed. */
  linked = false;
  readonly writer = randomToken(8);
  private savedRevision: number;

  /** `base` is the stamp of the stored head; a run that has never been stored has none. */
  constructor(
    readonly run: Run<G>,
    public base?: Stamp,
  ) {
    this.savedRevision = base ? run.revision : -1;
  }

  get isSaved(): boolean {
    return this.savedRevision === this.run.revision;
  }

  get slot(): string {
    return slotOf(this.run.rules, this.run.info);
  }

  get recordsKey(): string {
    const { rules, info } = this.run;
    return keys.records(rules.game, rules.category(info.options));
  }

  makeSave(records: Records): Save {
    const { info, state, cursor, length, summary, revision, turn, rules } = this.run;
    return {
      format: FORMAT,
      head: { info, state, cursor, length, summary, stamp: { writer: this.writer, revision } },
      base: this.base,
      turn,
      chunks: this.run.chunksSince(this.savedRevision),
      chunkCount: Math.ceil(length / rules.chunkSize),
      slot: this.slot,
      linked: this.linked,
      recordsKey: this.recordsKey,
      records,
    };
  }

  confirm({ head }: Save): void {
    if (head.info.id !== this.run.info.id) return;
    this.base = head.stamp;
    this.savedRevision = head.stamp.revision;
  }

  /** Goes on under a new id, leaving what is stored under the old one as it is. */
  branch(): void {
    this.run.annotate({ id: newRunId() });
    this.base = undefined;
    this.savedRevision = -1;
  }
}
