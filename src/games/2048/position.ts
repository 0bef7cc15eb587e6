import { fail, ok, type Result } from '../../engine/result';
import { type Board, isTile } from './board';
import { checkSize, CLASSIC_SIZE, makeSize, parseSize, type SizeProblem } from './notation';
import type { Options } from './state';

export { makePosition, makeSize, parseSize } from './notation';

/** Leaves room for a full board of them to merge, and score, in exact arithmetic. */
export const LARGEST_GIVEN_TILE = 2 ** 40;

export type PositionProblem =
  | SizeProblem
  | { readonly code: 'size-conflict'; readonly size: string; readonly board: string }
  | { readonly code: 'board-empty' }
  | {
      readonly code: 'row-length';
      readonly row: number;
      readonly found: number;
      readonly expected: number;
    }
  | { readonly code: 'cell-missing'; readonly row: number }
  | { readonly code: 'not-a-tile' | 'tile-too-large'; readonly row: number; readonly text: string };

/** Semicolons end rows, unless slashes or line breaks already do: then they part cells. */
function splitRows(text: string): string[][] {
  // NFKC turns full-width digits and punctuation, and every kind of space, into ASCII.
  const plain = text
    .normalize('NFKC')
    .replace(/"(\d+)"/g, '$1')
    .trim();
  return plain
    .split(/[/\r\n]/.test(plain) ? /[/\r\n]/ : ';')
    .map((row) => row.replace(/\s+/g, ' ').trim().replace(/ ?;$/, ''))
    .filter((row) => /[^\s,;、]/.test(row))
    .map((row) => row.split(/ ?[,;、] ?| /));
}

function checkCell(text: string, row: number): PositionProblem | undefined {
  if (text === '') return { code: 'cell-missing', row };
  const value = Number(text);
  // A leading zero is refused: "024" is the end of "1,024", not a cell.
  if (!/^(0|[1-9]\d*)$/.test(text)) return { code: 'not-a-tile', row, text };
  if (value > LARGEST_GIVEN_TILE) return { code: 'tile-too-large', row, text };
  return value === 0 || isTile(value) ? undefined : { code: 'not-a-tile', row, text };
}

/** Reads rows of tile values, top row first, as in "2,2,0/0,4,0/0,0,8". */
export function parsePosition(text: string): Result<Board, PositionProblem> {
  const rows = splitRows(text);
  const columns = rows[0]?.length;
  if (columns === undefined) return fail({ code: 'board-empty' });
  for (const [index, texts] of rows.entries()) {
    const row = index + 1;
    for (const cell of texts) {
      const problem = checkCell(cell, row);
      if (problem) return fail(problem);
    }
    if (texts.length !== columns) {
      return fail({ code: 'row-length', row, found: texts.length, expected: columns });
    }
  }
  const size = checkSize({ rows: rows.length, columns });
  if (!size.ok) return size;
  const cells = rows.flat().map(Number);
  return cells.some(isTile) ? ok({ ...size.value, cells }) : fail({ code: 'board-empty' });
}

/** The inverse of the rules' `makeParams`. With neither parameter, the classic board. */
export function parseOptions(
  params: Readonly<Record<string, string>>,
): Result<Options, PositionProblem> {
  const size = parseSize(params['size'] ?? CLASSIC_SIZE);
  if (!size.ok || params['board'] === undefined) return size;
  const board = parsePosition(params['board']);
  if (!board.ok || params['size'] === undefined) return board;
  const sizes = { size: makeSize(size.value), board: makeSize(board.value) };
  return sizes.size === sizes.board ? board : fail({ code: 'size-conflict', ...sizes });
}
