const reduced = matchMedia('(prefers-reduced-motion: reduce)');

/** When true, nothing may slide, grow or shake; fading is still fine. */
export function isMotionReduced(): boolean {
  return reduced.matches;
}
