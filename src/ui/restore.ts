import type { Game } from '../engine/rules';
import type { Run } from '../engine/run';

/** Long enough to notice a stray tap on New game; after that the offer would only be clutter. */
const OFFER_TURNS = 30;

export function offersRestore<G extends Game>({ info, turn }: Run<G>): boolean {
  return info.displaced !== undefined && Math.abs(turn - info.displaced.atTurn) < OFFER_TURNS;
}
