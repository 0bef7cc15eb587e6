import type { Size } from '../../games/2048/board';
import type { Effect } from '../../games/2048/rules';
import { isMotionReduced, paced } from '../motion';
import { tileFace } from './tile-face';

const SLIDE_MS = 100;
const ARRIVE_MS = 120;
const SLIDE_EASING = 'cubic-bezier(.3,.6,.4,1)';
/** From one cell to the next, in percent of a tile's side. */
const PITCH = 110;

/** The elements that an animator moves. */
export interface Stage {
  readonly size: Size;
  /** Each cell's tile, already showing the state after the move. */
  readonly tiles: ArrayLike<Element>;
  /** Holds stand-ins for the tiles that merged, which the board no longer has. */
  readonly ghosts: Element;
}

/** Decorates a move that has already happened. Nothing waits for it, and the next move ends it. */
export class TileAnimator {
  private running: Animation[] = [];

  stop(): void {
    for (const animation of this.running) animation.cancel();
    this.running = [];
  }

  play(effects: readonly Effect[], { size, tiles, ghosts }: Stage): void {
    const still = isMotionReduced();
    const shift = (cell: number, origin = 0): string => {
      const columns = (cell % size.columns) - (origin % size.columns);
      const rows = Math.floor(cell / size.columns) - Math.floor(origin / size.columns);
      return `translate(${columns * PITCH}%,${rows * PITCH}%)`;
    };
    let ghostCount = 0;

    for (const effect of effects) {
      if (effect.type === 'spawned') {
        const keyframes = still
          ? { opacity: [0.2, 1] }
          : { opacity: [0, 1], transform: ['scale(.4)', 'none'] };
        this.arrive(
          tiles[effect.to],
          keyframes,
          still ? 0 : SLIDE_MS * 0.7,
          still ? 3 * ARRIVE_MS : ARRIVE_MS,
        );
      } else if (effect.type === 'slid' && !still) {
        this.slide(tiles[effect.to], { transform: [shift(effect.from, effect.to), 'none'] });
      } else if (effect.type === 'merged' && !still) {
        for (const from of effect.from) {
          const ghost = dressGhost(ghosts, ghostCount++, effect.value / 2, size);
          this.slide(ghost, { transform: [shift(from), shift(effect.to)], opacity: [1, 1] });
        }
        const pop = {
          opacity: [0, 1, 1, 1],
          transform: ['none', 'none', 'scale(1.14)', 'none'],
          offset: [0, 0.001, 0.45, 1],
        };
        this.arrive(tiles[effect.to], pop, SLIDE_MS - 1, ARRIVE_MS);
      }
    }
  }

  private slide(tile: Element | undefined, keyframes: PropertyIndexedKeyframes): void {
    if (tile)
      this.running.push(
        tile.animate(keyframes, { duration: paced(SLIDE_MS), easing: SLIDE_EASING }),
      );
  }

  private arrive(
    tile: Element | undefined,
    keyframes: PropertyIndexedKeyframes,
    delay: number,
    duration: number,
  ): void {
    if (tile)
      this.running.push(
        tile.animate(keyframes, {
          delay: paced(delay),
          duration: paced(duration),
          fill: 'backwards',
          easing: 'ease-out',
        }),
      );
  }
}

/** Ghosts are invisible except while they slide, and are used again by the next move. */
function dressGhost(ghosts: Element, index: number, value: number, size: Size): Element {
  const ghost = ghosts.children[index] ?? ghosts.appendChild(document.createElement('div'));
  const { text, power, className, style } = tileFace(value, Math.max(size.rows, size.columns));
  ghost.textContent = text;
  ghost.className = className;
  ghost.setAttribute('data-power', String(power));
  ghost.setAttribute('style', style);
  return ghost;
}
