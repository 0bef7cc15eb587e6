import { isMotionReduced, paced } from './motion';

const COLOURS = ['#fc4', '#26e', '#f66', '#fc4', '#6af', '#d14'];
const FLIGHT_MS = 750;
/** Successive multiples of this angle never line up, so the burst looks scattered. */
const GOLDEN_ANGLE = 2.4;

/** Throws `count` little tiles out of the middle of `source`. They take no touches, and remove themselves. */
export function burst(source: Element, count: number): void {
  if (isMotionReduced()) return;
  const { x, y, width, height } = source.getBoundingClientRect();
  const reach = Math.max(width, height) * 0.6 + 30;
  for (let index = 0; index < count; index++) {
    const piece = document.body.appendChild(document.createElement('div'));
    piece.style.cssText = `position:fixed;z-index:3;left:${x + width / 2}px;top:${y + height / 2}px;width:9px;height:9px;border-radius:2px;pointer-events:none;opacity:0;background:${COLOURS[index % COLOURS.length]}`;
    const distance = reach * (0.55 + (0.45 * index) / count);
    const [dx, dy] = [
      Math.cos(index * GOLDEN_ANGLE) * distance,
      Math.sin(index * GOLDEN_ANGLE) * distance,
    ];
    const flight = piece.animate(
      {
        transform: ['none', `translate(${dx}px,${dy}px) rotate(${index * 70}deg)`],
        opacity: [1, 1, 1, 0],
      },
      { duration: paced(FLIGHT_MS), easing: 'cubic-bezier(.1,.7,.3,1)' },
    );
    flight.onfinish = () => piece.remove();
  }
}
