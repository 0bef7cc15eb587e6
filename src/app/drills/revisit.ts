import type { Game } from '../../engine/rules';
import { msg, str } from '../../i18n/words';
import type { Exercise } from './exercise';

/** An exercise as one of "Your mistakes". `origin` says where it is from, and how it is disguised. */
export function asMistake<G extends Game>(
  exercise: Exercise<G>,
  id: string,
  origin: () => string,
): Exercise<G> {
  return {
    ...exercise,
    id,
    countsFirstTryOnly: true,
    tip: (scene) => (scene.isGuided ? exercise.tip?.(scene) : origin()),
    feedback(scene) {
      const reason = exercise.feedback(scene);
      const willReturn = scene.outcome === 'solved' && !scene.record?.solved;
      return willReturn
        ? msg(str`${reason} It will come back until you solve it first try.`)
        : reason;
    },
  };
}
