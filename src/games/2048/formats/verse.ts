/** The replays of 2048verse: a header, then three digits of base 128 for each new tile and its move. */
import { LONGEST_RUN } from '../../../engine/rebuild';
import type { Replay } from '../../../engine/replay/codec';
import { fail, ok, type Result } from '../../../engine/result';
import type { Board, Size } from '../board';
import { blankBoard } from '../drawing';
import { makeSize } from '../notation';
import { directionOf, type Game2048, type Input } from '../rules';
import {
  type Pause,
  type PlacedTile,
  type RecordedMove,
  Recording,
  type RecordingProblem,
  withTile,
} from './recording';

export const VERSE_SIZES = ['4x4', '3x4', '3x3', '2x4'];

const ACCENTED = Array.from({ length: 64 }, (_, index) => String.fromCharCode(0xc0 + index));
const DIGITS = [
  ...'0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'.split(''),
  ...ACCENTED,
  '¤',
  '¾',
];
const BASE = DIGITS.length;
const RECORD_DIGITS = 3;
const STARTING_TILES = 2;
const MOVES = ['up', 'down', 'left', 'right'] as const;
/** Every bit of the time set. We keep no time for each move. */
const UNKNOWN_TIME = 0x7ff << 10;
const HEADER = /(?<![\dA-Za-z])(\d{1,2})x(\d{1,2})-[\dA-Za-z]{1,12}_/;
/** Room for a few words before a replay that is pasted with its message. */
const HEADER_REACH = 500;
/** Line wrapping, and the quotes of a message. None is a digit. */
const NOISE = ' \t\r\n>`"\'';
/** Letters are digits too, so "lol" can spell a legal move. More of a game has figures or accents. */
const WORDS = /^[^\dA-Za-z¤-ÿ]*([A-Za-z]{1,20})(?![^]*[\d¤-ÿ])/;

/**
 * An editor saves each accented digit as two bytes, which a file of this format shows as two
 * characters, so the digit has two spellings. On boards of these sizes no legal record has such a
 * pair for its own digits: it would put a tile beyond the fourth row or column.
 */
const VALUE_OF = new Map(
  DIGITS.flatMap((digit, value) => [
    [digit, value] as const,
    [new TextDecoder('latin1').decode(new TextEncoder().encode(digit)), value] as const,
  ]),
);

export type VerseProblem =
  | RecordingProblem
  | { readonly code: 'verse-size'; readonly size: string }
  | { readonly code: 'verse-character'; readonly text: string; readonly move: number }
  /** A program took the file for UTF-8, and replaced what it could not read. */
  | { readonly code: 'verse-characters-lost' };

export function isVerse(text: string): boolean {
  return HEADER.test(text.slice(0, HEADER_REACH));
}

function parseRecord(bits: number): RecordedMove {
  const tile = { value: 2 << ((bits >> 2) & 3), column: (bits >> 4) & 7, row: (bits >> 7) & 7 };
  return { direction: MOVES[bits & 3] ?? 'up', tile };
}

function makeRecord({ direction, tile: { value, column, row } }: RecordedMove): string {
  const bits = MOVES.indexOf(direction) | (value & 4) | (column << 4) | (row << 7) | UNKNOWN_TIME;
  return [14, 7, 0].map((shift) => DIGITS[(bits >> shift) % BASE]).join('');
}

function* recordsOf(body: string): Generator<Result<RecordedMove, VerseProblem>> {
  let [bits, digits] = [0, 0];
  const refuse = (text: string): Result<never, VerseProblem> => {
    const move = Math.max(Math.floor(digits / RECORD_DIGITS) + 1 - STARTING_TILES, 1);
    return fail({ code: 'verse-character', text, move });
  };
  // After its first break a replay is known to be wrapped, and its last line may well be letters.
  const firstBreak = body.search(/\s/);
  for (let at = 0; at < body.length; at++) {
    const text = body.charAt(at);
    const word = at === firstBreak && digits % RECORD_DIGITS === 0 && WORDS.exec(body.slice(at));
    if (word) return yield refuse(word[1] ?? '');
    if (NOISE.includes(text)) continue;
    const paired = VALUE_OF.get(body.slice(at, at + 2));
    const value = paired ?? VALUE_OF.get(text);
    if (value === undefined) return yield refuse(text);
    if (paired !== undefined) at++;
    bits = (digits++ % RECORD_DIGITS === 0 ? 0 : bits * BASE) + value;
    if (digits % RECORD_DIGITS === 0) yield ok(parseRecord(bits));
  }
  if (digits % RECORD_DIGITS > 0) yield fail({ code: 'game-cut-off' });
}

/** For a text that `isVerse`. */
export async function parseVerse(
  text: string,
  pause?: Pause,
): Promise<Result<Replay<Game2048>, VerseProblem>> {
  const header = HEADER.exec(text);
  const size = { rows: Number(header?.[1]), columns: Number(header?.[2]) };
  if (!header || !VERSE_SIZES.includes(makeSize(size)))
    return fail({ code: 'verse-size', size: makeSize(size) });
  const body = text.slice(header.index + header[0].length);
  if (body.length > RECORD_DIGITS * (LONGEST_RUN + STARTING_TILES))
    return fail({ code: 'too-many-moves', limit: LONGEST_RUN });
  if (/\ufffd|ï¿½/.test(body)) return fail({ code: 'verse-characters-lost' });

  // Some programs part a letter from its accent.
  const records = recordsOf(body.normalize().trimEnd());
  let start: Board | undefined = blankBoard(size);
  for (let count = 0; count < STARTING_TILES; count++) {
    const record = records.next();
    if (record.done) return fail({ code: 'game-cut-off' });
    if (!record.value.ok) return record.value;
    start = withTile(start, record.value.value.tile);
    if (!start) return fail({ code: 'bad-start' });
  }
  const recording = new Recording(start);
  for (const record of records) {
    await pause?.();
    const played = record.ok ? recording.play(record.value) : record;
    if (!played.ok) return played;
  }
  return ok(recording.finish());
}

function tileAt({ columns }: Size, cell: number, value: number): PlacedTile {
  return { row: Math.floor(cell / columns), column: cell % columns, value };
}

/** Where the format can begin a game of its sizes: at two new tiles, which one has after a move. */
export function verseStartOf(replay: Replay<Game2048>): Game2048['state'] | undefined {
  const { profile, options, seed, inputs, origin } = replay;
  const tilesOf = ({ cells }: Board): number[] => cells.filter(Boolean);
  const first = origin ?? profile.rules.start(options, seed);
  const start =
    tilesOf(first).length === 1 && inputs
      ? profile.rules.step(first, inputs.charAt(0) as Input)?.state
      : first;
  const tiles = start ? tilesOf(start) : [];
  const isNew = tiles.length === STARTING_TILES && tiles.every((value) => value <= 4);
  return isNew && !origin && VERSE_SIZES.includes(makeSize(first)) ? start : undefined;
}

/** Undefined for a game of another size, or with a start that the format cannot hold. */
export function makeVerse(replay: Replay<Game2048>): string | undefined {
  const start = verseStartOf(replay);
  if (!start) return undefined;
  const records = start.cells.flatMap((value, cell) =>
    value ? makeRecord({ direction: 'up', tile: tileAt(start, cell, value) }) : [],
  );
  let state = start;
  for (const input of replay.inputs.slice(start.moves) as Iterable<Input>) {
    const step = replay.profile.rules.step(state, input);
    const spawned = step?.effects.find((effect) => effect.type === 'spawned');
    if (!step || !spawned) return undefined;
    const tile = tileAt(start, spawned.to, spawned.value);
    records.push(makeRecord({ direction: directionOf(input), tile }));
    state = step.state;
  }
  return `${makeSize(start)}-1_${records.join('')}`;
}
