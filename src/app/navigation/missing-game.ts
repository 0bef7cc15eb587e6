import { explainLinkProblem } from '../../i18n/link-problems';
import { explainReplayProblem } from '../../i18n/replay-problems';
import type { Refusal } from './route';

/** For a link to a game that was not found. If storage is failing, the game may well be there. */
export function refuseMissingGame(isStorageFailing: boolean): Refusal {
  return {
    explain: () =>
      isStorageFailing
        ? explainReplayProblem({ code: 'no-storage' })
        : explainLinkProblem({ code: 'unknown-game' }),
  };
}
