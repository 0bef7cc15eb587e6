import { suggestPlacement } from '../../../src/coach/blocks/hint';
import { viewOf } from '../../../src/coach/blocks/view';
import { INPUT_OF } from '../../../src/games/blocks/moves';
import { rulesBlocks } from '../../../src/games/blocks/rules';
import type { Options, State } from '../../../src/games/blocks/state';
import { timed, total } from './statistics';

const GOAL = 10_000;

/** Plays each hint's inputs through the game's rules, and checks that the piece locks as shown. */
export function followHints(options: Options, seed: string, goal: number): State {
  let state = rulesBlocks.start(options, seed);
  while (!state.ending && state.lines < goal) {
    const view = viewOf(state);
    const hint = view && suggestPlacement(view);
    for (const input of hint?.inputs ?? [INPUT_OF.tick]) {
      const step = rulesBlocks.step(state, input);
      if (!step) throw new Error(`The rules refused "${input}" at piece ${state.pieces}`);
      const locked = step.effects.find((effect) => effect.type === 'locked');
      if (locked && JSON.stringify(locked.piece) !== JSON.stringify(hint?.piece)) {
        throw new Error(`Piece ${state.pieces} missed its outline`);
      }
      state = step.state;
    }
  }
  return state;
}

export function measureBlocks(seeds: readonly string[]): object {
  const games = seeds.map((seed) => {
    const [{ lines, pieces }, ms] = timed(() => followHints({ mode: 'zen', level: 1 }, seed, GOAL));
    console.log(`${seed}: ${lines} lines, ${(ms / pieces).toFixed(2)} ms a piece`);
    return { lines, pieces, ms };
  });
  return {
    games: games.length,
    reachedGoal: games.filter(({ lines }) => lines >= GOAL).length,
    msPerPiece: total(games.map(({ ms }) => ms)) / total(games.map(({ pieces }) => pieces)),
  };
}
