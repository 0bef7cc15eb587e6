import type { Reader } from '../../../engine/reader';
import { ok } from '../../../engine/result';
import { LONGEST_POSITION, makePosition, parsePosition, type PositionProblem } from '../position';
import { type Game2048, rules2048 } from '../rules';
import { type AndstatusProblem, isAndstatus, parseAndstatus } from './andstatus';
import { isVerse, parseVerse, type VerseProblem } from './verse';

export type FormatProblem = AndstatusProblem | VerseProblem | PositionProblem;

/** Whether a text that is no position was meant as one: a board code, or more cells than words. */
function resemblesPosition(text: string): boolean {
  const start = text.slice(0, LONGEST_POSITION).normalize('NFKC').trim();
  if (/\/p\/\w|^0x\w*$|^(?=\w*\d)\w{9,19}$/i.test(start)) return true;
  const count = (pattern: RegExp): number => start.match(pattern)?.length ?? 0;
  return count(/\d/g) > 0 && count(/\b\d+\b|[,;|\t]/g) > count(/\b\p{L}+/gu) + 2;
}

export const reader2048: Reader<FormatProblem, Game2048> = {
  game: rules2048.game,
  isBytewise: isVerse,
  async read(text, pause) {
    const parse = isAndstatus(text) ? parseAndstatus : isVerse(text) && parseVerse;
    if (parse) {
      const replay = await parse(text, pause);
      return replay.ok ? ok({ type: 'game', replay: replay.value }) : replay;
    }
    const board = parsePosition(text);
    if (board.ok) return ok({ type: 'position', params: { board: makePosition(board.value) } });
    return resemblesPosition(text) ? board : undefined;
  },
};
