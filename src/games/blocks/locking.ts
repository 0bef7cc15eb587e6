import { type Draft, end } from './draft';
import { fullRows, VISIBLE_ROWS, withoutRows, withPiece } from './field';
import { MODE_RULES } from './modes';
import { bottomOf, type Piece } from './pieces';
import { type Feat, isDifficult, pointsFor, QUAD } from './scoring';
import { spawnNext } from './spawning';
import { type Spin, spinOf } from './turning';

const LINES_PER_LEVEL = 10;

function score({ state, effects }: Draft, rows: readonly number[], spin: Spin): void {
  const lines = rows.length;
  const combo = lines > 0 ? state.streak : 0;
  state.streak = lines > 0 ? combo + 1 : 0;
  if (lines === 0 && spin === 'none') return;

  const difficult = isDifficult(lines, spin);
  const perfect = state.field.length === 0;
  const feat: Feat = { lines, spin, combo, perfect, backToBack: difficult && state.chain };
  const points = pointsFor(feat, state.level);
  if (lines > 0) state.chain = difficult;
  state.score += points;
  state.tally = {
    quads: state.tally.quads + Number(lines >= QUAD),
    spins: state.tally.spins + Number(spin !== 'none'),
    combo: Math.max(state.tally.combo, combo),
  };
  effects.push({ type: 'scored', rows, points, ...feat });
}

function countLines({ state, effects }: Draft, lines: number): void {
  const { goal = Infinity, lastLevel } = MODE_RULES[state.mode];
  if (state.lines < goal && state.lines + lines >= goal) effects.push({ type: 'won' });
  state.lines += lines;
  const level = Math.min(Math.floor(state.lines / LINES_PER_LEVEL) + 1, lastLevel);
  if (level <= state.level) return;
  state.level = level;
  effects.push({ type: 'levelled', level });
}

/** Locks the piece, clears and scores, and goes on to a pause, the next piece or the end. */
export function lock(draft: Draft, piece: Piece): void {
  const { state, effects } = draft;
  const spin = state.kick === null ? 'none' : spinOf(state.field, piece, state.kick);
  const filled = withPiece(state.field, piece);
  const rows = fullRows(filled);
  state.field = withoutRows(filled, rows);
  state.piece = null;
  state.canHold = true;
  state.pieces++;
  effects.push({ type: 'locked', piece });
  score(draft, rows, spin);
  countLines(draft, rows.length);

  const { goal = Infinity, endsAtGoal, clearTicks } = MODE_RULES[state.mode];
  if (endsAtGoal && state.lines >= goal) end(draft, 'goal');
  else if (bottomOf(piece) >= VISIBLE_ROWS) end(draft, 'lock-out');
  else if (rows.length > 0 && clearTicks > 0) state.clearing = { rows, ticks: clearTicks };
  else spawnNext(draft);
}
