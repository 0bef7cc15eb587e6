import type { RunInfo } from '../../engine/run-info';
import { makeLink } from '../navigation/links';

/** The link to this very game. A size's or a day's own link may lead to another. */
export function resumeLink({ info }: { readonly info: RunInfo }): string {
  return makeLink(info.game, { game: info.id });
}
