import { explainLinkProblem } from '../../i18n/link-problems';
import { explainReplayProblem, type ReplayTrouble } from '../../i18n/replay-problems';
import type { Refusal } from './route';

export function refuseReplay(problem: ReplayTrouble): Refusal {
  return { explain: () => explainReplayProblem(problem) };
}

/** For a link to a game that was not found. If storage is failing, the game may well be there. */
export function refuseMissingGame(isStorageFailing: boolean): Refusal {
  return isStorageFailing
    ? refuseReplay({ code: 'no-storage' })
    : { explain: () => explainLinkProblem({ code: 'unknown-game' }) };
}
