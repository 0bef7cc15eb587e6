import type { Board } from '../games/2048/board';
import type { Position } from '../games/blocks/state';
import type { Advice, Choice, Engine } from './advice';
import { Advisor } from './advisor';
import {
  choosePlacement,
  type Decision,
  type RankedPlacement,
  rankPlacements,
  type Style,
  type Target,
} from './blocks/bot';
import { openingOf, puzzleOf } from './blocks/clears/deals';
import type { ClearPosition } from './blocks/clears/extent';
import { type Trace, traceClear } from './blocks/clears/trace';
import { suggestPlacement } from './blocks/hint';
import { hintFor } from './blocks/mode-hint';
import { gradePlacing, type PlacingGrade } from './blocks/review/grade';
import type { Placing } from './blocks/review/placings';
import type { BlocksView, BotView, Placement } from './blocks/view';
import { EFFORTS, type Pace } from './effort';
import type { Side } from './network/range';
import { gradeTurn } from './review/grade';
import type { Grade, Turn } from './review/report';
import { readNetwork } from './weights/format';
import type { WeightsFile } from './weights/store';

/** What the worker does for the page. Each call is short, so none needs interrupting. */
export class Service {
  private readonly advisor = new Advisor();

  install(side: Side, file: WeightsFile): void {
    const network = file.ok ? readNetwork(file.value, side) : file;
    if (network.ok) this.advisor.use(network.value);
    else this.advisor.lack(side, network.problem);
  }

  engineFor(board: Board): Engine {
    return this.advisor.engineFor(board);
  }

  advise(board: Board): Advice {
    return this.advisor.advise(board);
  }

  choose(board: Board, pace: Pace): Choice {
    return this.advisor.choose(board, EFFORTS[pace]);
  }

  grade(turns: readonly Turn[], fallback?: Engine): Grade[] {
    return turns.map((turn) => gradeTurn(this.advisor, turn, fallback));
  }

  traceClear(positions: readonly ClearPosition[]): Trace {
    return traceClear(positions);
  }

  dealPuzzle(day: number): Position {
    return puzzleOf(day);
  }

  dealOpening(seed: string): Position {
    return openingOf(seed);
  }

  gradePlacings(placings: readonly Placing[]): PlacingGrade[] {
    return placings.map(gradePlacing);
  }

  place(view: BlocksView): Placement {
    return suggestPlacement(view);
  }

  hint(view: BotView, style: Style, shown?: Target): Decision {
    return hintFor(view, style, shown);
  }

  decide(view: BotView, style: Style, level: number): Decision {
    return choosePlacement(view, style, level);
  }

  rank(view: BotView, style: Style): RankedPlacement[] {
    return rankPlacements(view, style);
  }
}
