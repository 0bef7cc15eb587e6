import { isChord, isForGame } from '../input/keys';
import { letterKeys } from './preferences';

/** H would be the obvious key for a hint, but it moves left. */
export const COACH_KEYS = { hint: 'T', autoplay: 'P' } as const;

export function isCoachKey(event: KeyboardEvent, name: keyof typeof COACH_KEYS): boolean {
  const isTheKey = event.code === `Key${COACH_KEYS[name]}` && letterKeys.value;
  return isTheKey && !event.repeat && !isChord(event) && isForGame(event);
}
