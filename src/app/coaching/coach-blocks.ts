import { viewOf } from '../../coach/blocks/view';
import { coach } from '../../coach/client';
import { fail, ok } from '../../engine/result';
import type { Adviser } from '../../ui/coaching/place-hints';

export const advisePlace: Adviser = async (state, signal) => {
  const view = viewOf(state);
  if (!view) return fail('dropped');
  const answer = await coach.place(view, signal);
  return answer.ok ? ok(answer.value.piece) : answer;
};
