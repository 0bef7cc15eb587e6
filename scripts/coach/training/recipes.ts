import type { Learning } from './learner';

export interface Phase extends Learning {
  readonly millionMoves: number;
  /** 4×4 only: tiles from 128 look alike. Afterwards, each weight starts from its parent. */
  readonly coarse?: boolean;
  /** See `SelfPlay.guidance`. It fades to nothing over the phase. */
  readonly guidance?: number;
  /** How many times the stretch before each game's end is played again. */
  readonly retries: number;
}

export const RECIPES: Record<3 | 4, readonly Phase[]> = {
  3: [
    { millionMoves: 30, rate: 1, horizon: 300, retries: 0 },
    { millionMoves: 60, rate: 0.4, horizon: 300, retries: 0 },
  ],
  4: [
    { millionMoves: 10, coarse: true, rate: 1.5, horizon: 500, retries: 0, guidance: 0.05 },
    { millionMoves: 40, coarse: true, rate: 1.5, horizon: 500, retries: 0 },
    { millionMoves: 100, rate: 1, horizon: 600, retries: 4 },
    { millionMoves: 150, rate: 0.7, horizon: 600, retries: 6 },
    { millionMoves: 200, rate: 0.5, horizon: 600, retries: 6 },
  ],
};
