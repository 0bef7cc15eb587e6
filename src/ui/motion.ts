import { animation } from './preferences';

const reduced = matchMedia('(prefers-reduced-motion: reduce)');
const PACE = { off: 1, fast: 0.6, normal: 1, slow: 1.8 };

/** When true, nothing may slide, grow or shake; fading is still fine. */
export function isMotionReduced(): boolean {
  return reduced.matches || animation.value === 'off';
}

/** A duration at the speed that the player has chosen. */
export function paced(ms: number): number {
  return ms * PACE[animation.value];
}
