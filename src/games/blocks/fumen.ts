import { decoder, type Page } from 'tetris-fumen';
import { fail, ok, type Result } from '../../engine/result';
import { EMPTY, trimmed } from './field';
import { type Cell, type Piece, pieceOn, type PieceType } from './pieces';
import type { Position } from './state';

/** Every page is decoded, though only the first is used, so a longer text would stall the page. */
const LONGEST_FUMEN = 30_000;
const ROTATION_OF = { spawn: '0', right: 'R', reverse: '2', left: 'L' } as const;

export type FumenProblem =
  | { readonly code: 'fumen-version' | 'fumen-damaged' }
  | { readonly code: 'fumen-character'; readonly text: string }
  | { readonly code: 'fumen-too-long'; readonly limit: number };

function pieceOf(page: Page): Piece | null {
  if (!page.operation) return null;
  const mino = page.mino();
  const cells = mino.positions().map(({ x, y }): Cell => [x, y]);
  return pieceOn(cells, mino.type as PieceType, ROTATION_OF[mino.rotation]);
}

/** The first page of a fumen, given alone or inside the address of a fumen editor. */
export function parseFumen(text: string): Result<Position, FumenProblem> {
  const plain = text.replace(/%(40|2B|2F|3F)/gi, decodeURIComponent).replace(/\s/g, '');
  const [, version, data = ''] = /[vmd](115|110)@([^&#]*)/.exec(plain) ?? [];
  if (!version) return fail({ code: 'fumen-version' });
  if (data.length > LONGEST_FUMEN) return fail({ code: 'fumen-too-long', limit: LONGEST_FUMEN });
  // The library would read a stray character as -1 and carry on.
  const [stranger] = /[^A-Za-z\d+/?]/u.exec(data) ?? [];
  if (stranger) return fail({ code: 'fumen-character', text: stranger });
  try {
    const [page] = decoder.decode(`v${version}@${data}`);
    if (!page) return fail({ code: 'fumen-damaged' });
    const rows = page.field.str({ reduced: false, garbage: false }).replaceAll('_', EMPTY);
    return ok({ field: trimmed(rows.split('\n').reverse()), piece: pieceOf(page), queue: '' });
  } catch {
    return fail({ code: 'fumen-damaged' });
  }
}
