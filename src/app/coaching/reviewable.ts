import { msg } from '@lit/localize';
import type { Film } from '../../engine/replay/film';

/** Why a film cannot be reviewed, in words, or nothing if it can. */
export function reviewProblemOf({ replay, result }: Film): (() => string) | undefined {
  if (replay.profile.rules.game !== '2048') return () => msg('Only games of 2048 can be reviewed.');
  if (replay.inputs.length === 0) return () => msg('This game has no moves to review yet.');
  if (replay.daily && !result.over) return () => msg('A daily can be reviewed once it is over.');
  return undefined;
}
