import { controlOf } from './focus';
import { type Point, pointOf, type Stroke, TAP_SLOP } from './strokes';

/** A browser makes no click of a tap while another finger is down, so this stroke does. */
function tapOn(control: HTMLElement, start: Point): Stroke {
  return {
    move: () => {},
    end: ({ x: clientX, y: clientY }) => {
      if (Math.hypot(clientX - start.x, clientY - start.y) >= TAP_SLOP) return;
      const init = { bubbles: true, cancelable: true, composed: true, detail: 1, clientX, clientY };
      control.dispatchEvent(new MouseEvent('click', init));
    },
  };
}

/**
 * Beside `listenToStrokes`: a finger that lands while another is down gets a stroke of its own,
 * and no longer cancels the first.
 */
export function listenToSecondFingers(
  surface: HTMLElement,
  begin: (start: Point) => Stroke,
  signal: AbortSignal,
): void {
  const options = { signal, capture: true, passive: false };
  const strokes = new Map<number, Stroke>();

  const onStart = (event: TouchEvent): void => {
    if (event.touches.length < 2) return;
    event.stopImmediatePropagation();
    if (event.cancelable) event.preventDefault();
    const control = controlOf(event);
    for (const touch of event.changedTouches) {
      const start = pointOf(touch, event);
      strokes.set(touch.identifier, control ? tapOn(control, start) : begin(start));
    }
  };

  const onChange = (event: TouchEvent): void => {
    for (const touch of event.changedTouches) {
      const stroke = strokes.get(touch.identifier);
      if (event.type === 'touchmove') stroke?.move(pointOf(touch, event));
      else strokes.delete(touch.identifier);
      if (event.type === 'touchend') stroke?.end(pointOf(touch, event));
    }
  };

  surface.addEventListener('touchstart', onStart, options);
  for (const type of ['touchmove', 'touchend', 'touchcancel'] as const)
    surface.addEventListener(type, onChange, options);
}
