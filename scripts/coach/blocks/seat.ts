// One side of a match, placement by placement, without the clock of a real game.
import type { Target } from '../../../src/coach/blocks/choice';
import type { BotView } from '../../../src/coach/blocks/view';
import { hashText, Random } from '../../../src/engine/random';
import { attackOf, MOST_GARBAGE_AT_ONCE } from '../../../src/games/blocks/attack';
import {
  COLUMNS,
  EMPTY,
  type Field,
  fits,
  fullRows,
  RUBBLE,
  VISIBLE_ROWS,
  withCell,
  withoutRows,
  withPiece,
} from '../../../src/games/blocks/field';
import {
  bottomOf,
  entering,
  moved,
  PIECE_TYPES,
  type PieceType,
} from '../../../src/games/blocks/pieces';
import { isDifficult } from '../../../src/games/blocks/scoring';
import { PREVIEWS } from '../../../src/games/blocks/spawning';

export type Player = (view: BotView) => Target | undefined;

export class Seat {
  field: Field = [];
  hasLost = false;
  readonly totals = { pieces: 0, attack: 0, quads: 0, spins: 0 };
  private readonly queue: PieceType[] = [];
  private hold: PieceType | null = null;
  private combo = 0;
  private chain = false;
  /** The hole of each waiting row. */
  private readonly waiting: number[] = [];
  private readonly bags: Random;
  private readonly holes: Random;

  constructor(
    private readonly player: Player,
    seed: string,
  ) {
    this.bags = new Random(hashText(`${seed}/bags`));
    this.holes = new Random(hashText(`${seed}/holes`));
  }

  receive(rows: number): void {
    if (rows > 0) this.waiting.push(...Array<number>(rows).fill(this.holes.below(COLUMNS)));
  }

  /** Plays a piece, and returns the rows that it sends on. */
  play(): number {
    const view = this.view();
    const target = view && this.player(view);
    if (!target || bottomOf(target.piece) >= VISIBLE_ROWS) {
      this.hasLost = true;
      return 0;
    }
    this.queue.splice(0, target.hold && !this.hold ? 2 : 1);
    if (target.hold) this.hold = view.piece.type;
    const attack = this.lock(target);
    return attack - this.waiting.splice(0, attack).length;
  }

  private view(): BotView | undefined {
    const { field, queue, hold, combo } = this;
    while (queue.length <= PREVIEWS) {
      const bag = [...PIECE_TYPES];
      while (bag.length > 0) queue.push(...bag.splice(this.bags.below(bag.length), 1));
    }
    const [type, ...next] = queue.slice(0, PREVIEWS + 1);
    const entered = type && entering(type);
    if (!entered || !fits(field, entered)) return undefined;
    const piece = fits(field, entered, -1) ? moved(entered, 0, -1) : entered;
    const standing = { combo, backToBack: this.chain, garbage: this.waiting.length };
    return { field, piece, next, hold, canHold: true, fallsAtOnce: false, ...standing };
  }

  private lock({ piece, spin }: Target): number {
    const { totals, combo } = this;
    const filled = withPiece(this.field, piece);
    const rows = fullRows(filled);
    const lines = rows.length;
    this.field = withoutRows(filled, rows);
    this.combo = lines > 0 ? combo + 1 : 0;
    totals.pieces++;
    if (lines === 0) {
      for (const hole of this.waiting.splice(0, MOST_GARBAGE_AT_ONCE)) {
        this.field = [withCell(RUBBLE.repeat(COLUMNS), hole, EMPTY), ...this.field];
      }
      return 0;
    }
    const backToBack = this.chain && isDifficult(lines, spin);
    const attack = attackOf({ lines, spin, backToBack, combo, perfect: this.field.length === 0 });
    this.chain = isDifficult(lines, spin);
    totals.attack += attack;
    totals.quads += Number(lines === 4);
    totals.spins += Number(spin !== 'none');
    return attack;
  }
}
