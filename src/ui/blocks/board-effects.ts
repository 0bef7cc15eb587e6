import { msg, str } from '@lit/localize';
import type { Effect } from '../../games/blocks/draft';
import { COLUMNS } from '../../games/blocks/field';
import { cellsOf, type Piece } from '../../games/blocks/pieces';
import { isMotionReduced } from '../motion';
import { SHOWN_ROWS } from './board-layout';
import { LOOKS } from './looks';
import { nameFeat } from './words';

const FADE: Keyframe[] = [{ opacity: 1 }, { opacity: 0 }];
const WIPE: Keyframe[] = [{ opacity: 1 }, { opacity: 0.2, transform: 'scale(1, 0)' }];
const LINGER: Keyframe[] = [{ opacity: 1 }, { opacity: 1, offset: 0.75 }, { opacity: 0 }];

/**
 * Short-lived elements over the field. The compositor animates them, so the canvas is painted only
 * when the game changes, and the game never waits for them.
 */
export class BoardEffects {
  constructor(
    private readonly layer: HTMLElement,
    private readonly callOut: HTMLElement,
  ) {}

  stop(): void {
    this.layer.replaceChildren();
    this.callOut.replaceChildren();
  }

  play(effects: readonly Effect[]): void {
    const words: string[] = [];
    for (const effect of effects) {
      if (effect.type === 'hard-dropped') this.trail(effect.piece, effect.rows);
      if (effect.type === 'locked') this.flash(effect.piece);
      if (effect.type === 'levelled') words.push(msg(str`Level ${effect.level}`));
      if (effect.type !== 'scored') continue;
      words.unshift(...nameFeat(effect));
      for (const row of effect.rows)
        this.show('cleared', [0, row, COLUMNS, 1], isMotionReduced() ? FADE : WIPE, 220);
    }
    if (words.length > 0) this.say(words);
  }

  private flash(piece: Piece): void {
    for (const [column, row] of cellsOf(piece)) this.show('locked', [column, row, 1, 1], FADE, 160);
  }

  private trail(piece: Piece, rows: number): void {
    if (rows === 0 || isMotionReduced()) return;
    const cells = cellsOf(piece);
    const columns = cells.map(([column]) => column);
    const left = Math.min(...columns);
    const above = Math.max(...cells.map(([, row]) => row)) + 1;
    const place = [left, above, Math.max(...columns) - left + 1, Math.min(rows, 8)] as const;
    this.show('trail', place, FADE, 200).style.color = LOOKS[piece.type].colour;
  }

  private say(words: readonly string[]): void {
    const list = document.createElement('div');
    for (const word of words) list.appendChild(document.createElement('p')).textContent = word;
    this.callOut.replaceChildren(list);
    list.animate(LINGER, 1300).onfinish = () => list.remove();
  }

  private show(
    className: string,
    [column, row, width, height]: readonly [number, number, number, number],
    keyframes: Keyframe[],
    duration: number,
  ): HTMLElement {
    const element = this.layer.appendChild(document.createElement('div'));
    element.className = className;
    Object.assign(element.style, {
      left: `${(column / COLUMNS) * 100}%`,
      bottom: `${(row / SHOWN_ROWS) * 100}%`,
      width: `${(width / COLUMNS) * 100}%`,
      height: `${(height / SHOWN_ROWS) * 100}%`,
    });
    element.animate(keyframes, { duration, easing: 'ease-out' }).onfinish = () => element.remove();
    return element;
  }
}
