import type { Direction } from './direction';
import type { Point, Stroke } from './strokes';

/** Further than the hook with which a thumb often starts. */
const CLEAR_DISTANCE = 32;
/** How many times further a stroke must have gone along one axis than the other to act early. */
const CLEAR_RATIO = 2;
const SHORTEST_SWIPE = 18;
/** The system's back gesture starts this close to a side, and cancels the touch only later. */
const SYSTEM_EDGE = 16;

/** A stroke that names one direction: as soon as it is clear, or else when the finger lifts. */
export function swipe(
  start: Point,
  screenWidth: number,
  act: (direction: Direction) => void,
): Stroke {
  const mayBeSystemGesture = Math.min(start.x, screenWidth - start.x) < SYSTEM_EDGE;
  let acted = false;

  const consider = (point: Point, distance: number, ratio: number): void => {
    const [dx, dy] = [point.x - start.x, point.y - start.y];
    const [across, down] = [Math.abs(dx), Math.abs(dy)];
    if (acted || Math.max(across, down) < Math.max(distance, ratio * Math.min(across, down)))
      return;
    acted = true;
    if (across > down) act(dx > 0 ? 'right' : 'left');
    else act(dy > 0 ? 'down' : 'up');
  };

  return {
    move: (point) => {
      if (!mayBeSystemGesture) consider(point, CLEAR_DISTANCE, CLEAR_RATIO);
    },
    end: (point) => consider(point, SHORTEST_SWIPE, 1),
  };
}
