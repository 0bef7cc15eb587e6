import * as v from 'valibot';
import { Setting } from '../engine/settings';

export const animation = new Setting(
  'animation',
  v.picklist(['off', 'fast', 'normal', 'slow']),
  'normal',
);

const PACE = { off: 1, fast: 0.6, normal: 1, slow: 1.8 };

let reduced: MediaQueryList | undefined;

/** When true, nothing may slide, grow or shake; fading is still fine. */
export function isMotionReduced(): boolean {
  reduced ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reduced.matches || animation.value === 'off';
}

/** A duration at the speed that the player has chosen. */
export function paced(ms: number): number {
  return ms * PACE[animation.value];
}
