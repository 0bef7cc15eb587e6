import type { Draft } from './draft';
import { dropDistance, fits, hasLanded } from './field';
import { lock } from './locking';
import { bottomOf, moved, type Piece } from './pieces';
import { HARD_DROP_POINTS, SOFT_DROP_POINTS } from './scoring';
import { spawn, spawnNext } from './spawning';
import { LOCK_RESETS, LOCK_TICKS } from './timing';
import { type TurnDirection, turned } from './turning';

/** The character that stands for each input in a log. */
export const INPUT_OF = {
  tick: '.',
  left: 'l',
  right: 'r',
  softDrop: 'd',
  hardDrop: 'h',
  clockwise: 'c',
  anticlockwise: 'a',
  hold: 'k',
  /** Zen's assist: removes the bottom row. */
  lower: 'b',
} as const;

export type Input = (typeof INPUT_OF)[keyof typeof INPUT_OF];
export type Move = Exclude<Input, '.'>;

/** Moves the piece. A new lowest row gives it its whole lock delay and all its resets back. */
export function place({ state }: Draft, piece: Piece, kick: number | null = null): void {
  state.piece = piece;
  state.kick = kick;
  const bottom = bottomOf(piece);
  if (bottom >= state.lowestRow) return;
  state.lowestRow = bottom;
  state.lockTicks = state.lockResets = 0;
}

/** Moves are free until the piece first lands, or is kicked upwards. */
function restartLockDelay({ state }: Draft, piece: Piece, climbs = false): void {
  const hasTouched =
    climbs || state.lockTicks > 0 || state.lockResets > 0 || hasLanded(state.field, piece);
  if (!hasTouched || state.lockResets >= LOCK_RESETS) return;
  state.lockTicks = 0;
  state.lockResets++;
}

function shift(draft: Draft, piece: Piece, columns: number): void {
  const shifted = moved(piece, columns, 0);
  if (!fits(draft.state.field, shifted)) return;
  restartLockDelay(draft, piece);
  place(draft, shifted);
  draft.effects.push({ type: 'shifted' });
}

function turn(draft: Draft, piece: Piece, way: TurnDirection): void {
  const result = turned(draft.state.field, piece, way);
  if (!result) return;
  // A piece that is out of time may not climb, or it could be kept off the ground for ever.
  const climbs = result.piece.row > piece.row;
  if (climbs && draft.state.lockTicks >= LOCK_TICKS) return;
  restartLockDelay(draft, piece, climbs);
  place(draft, result.piece, result.kick);
  draft.effects.push({ type: 'turned' });
}

function softDrop(draft: Draft, piece: Piece): void {
  const { state, effects } = draft;
  if (hasLanded(state.field, piece)) return;
  place(draft, moved(piece, 0, -1));
  state.fall = 0;
  state.score += SOFT_DROP_POINTS;
  effects.push({ type: 'soft-dropped' });
}

function hardDrop(draft: Draft, piece: Piece): void {
  const { state, effects } = draft;
  const rows = dropDistance(state.field, piece);
  const landed = moved(piece, 0, -rows);
  if (rows > 0) place(draft, landed);
  state.score += HARD_DROP_POINTS * rows;
  effects.push({ type: 'hard-dropped', piece: landed, rows });
  lock(draft, landed);
}

function hold(draft: Draft, piece: Piece): void {
  const { state, effects } = draft;
  const { hold: held, canHold } = state;
  if (!canHold) return;
  state.hold = piece.type;
  state.canHold = false;
  effects.push({ type: 'held' });
  if (held) spawn(draft, held);
  else spawnNext(draft);
}

function lower(draft: Draft, piece: Piece): void {
  const { state, effects } = draft;
  if (state.mode !== 'zen' || state.field.length === 0) return;
  const field = state.field.slice(1);
  // A piece under an overhang goes down with it.
  const clear = [piece, moved(piece, 0, -1)].find((it) => fits(field, it));
  if (!clear) return;
  state.field = field;
  place(draft, clear);
  effects.push({ type: 'lowered' });
}

/** What each move does to the piece in play. One that is refused changes nothing and has no effect. */
export const MOVES: Record<Move, (draft: Draft, piece: Piece) => void> = {
  l: (draft, piece) => shift(draft, piece, -1),
  r: (draft, piece) => shift(draft, piece, 1),
  c: (draft, piece) => turn(draft, piece, 1),
  a: (draft, piece) => turn(draft, piece, -1),
  d: softDrop,
  h: hardDrop,
  k: hold,
  b: lower,
};
