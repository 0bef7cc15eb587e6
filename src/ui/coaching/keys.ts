import { isChord, isForGame } from '../../input/keys';
import { letterKeys } from '../preferences';

/** H would be the obvious key for a hint, but it moves left. */
export const COACH_KEYS = { hint: 'T', autoplay: 'P' } as const;

export function isCoachKey(event: KeyboardEvent, name: keyof typeof COACH_KEYS): boolean {
  const isPlain = !event.repeat && !isChord(event) && isForGame(event);
  return isPlain && letterKeys.value && event.code === `Key${COACH_KEYS[name]}`;
}
