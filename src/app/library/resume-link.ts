import type { Game } from '../../engine/rules';
import type { Run } from '../../engine/run';
import { linkTo } from '../navigation/address';

/** The link to this very game. A regular game's address leads to whichever is in progress. */
export function resumeLink(run: Pick<Run<Game>, 'rules' | 'info'>): string {
  const { kind, game, id } = run.info;
  return kind === 'regular' ? `#/${game}?game=${id}` : linkTo(run);
}
