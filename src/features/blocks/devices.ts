import { listenToGamepads, type PadButton } from '../../input/gamepad';
import { historyCommandOfKey, isChord, isForGame } from '../../input/keys';
import { type Action, actionOfKey } from '../../input/piece-actions';
import { type Gesture, PieceGesture } from '../../input/piece-gesture';
import { listenToStrokes, type Point, type Stroke } from '../../input/strokes';
import type { Driver } from './driver';
import { preferences } from './preferences';

/** A stick pushed up does nothing: it would drop pieces by accident. */
const PAD_ACTIONS: Partial<Record<PadButton, Action>> = {
  left: 'left',
  right: 'right',
  down: 'softDrop',
  up: 'hardDrop',
  'stick-left': 'left',
  'stick-right': 'right',
  'stick-down': 'softDrop',
  south: 'clockwise',
  east: 'anticlockwise',
  west: 'anticlockwise',
  north: 'hardDrop',
  leftBumper: 'hold',
  rightBumper: 'hold',
  rightTrigger: 'lower',
};

const GESTURE_ACTIONS: Record<Exclude<Gesture, 'swipeUp'>, Action> = {
  left: 'left',
  right: 'right',
  pull: 'softDrop',
  flick: 'hardDrop',
  tapLeft: 'anticlockwise',
  tapRight: 'clockwise',
};

/** What a key does now, or nothing if it is the browser's. */
function commandOfKey(driver: Driver, event: KeyboardEvent): (() => void) | undefined {
  if (historyCommandOfKey(event) === 'undo') return () => driver.undo();
  if (isChord(event)) return undefined;
  if (event.key === 'Escape') return () => driver.pause();
  if (event.key === 'Enter') {
    const [target] = event.composedPath();
    const isOnControl = target instanceof Element && target.matches('a, button');
    return isOnControl ? undefined : () => driver.proceed();
  }
  const action = actionOfKey(preferences.keys.value, event.code);
  if (!action || !(driver.isRunning || action === 'pause')) return undefined;
  return () => driver.press(event.code, action);
}

export function connectKeyboard(driver: Driver, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    // A Mac reports no release for a key that comes up while Command is down.
    if (event.key === 'Meta') driver.releaseAll();
    const command = isForGame(event) && commandOfKey(driver, event);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat) command();
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', ({ code }) => driver.release(code), { signal });
}

export function connectGamepads(driver: Driver, signal: AbortSignal): void {
  listenToGamepads((button, isDown) => {
    const action = PAD_ACTIONS[button];
    if (!isDown) driver.release(button);
    else if (button === 'leftTrigger') driver.undo();
    else if (button === 'start') driver[driver.isRunning ? 'pause' : 'proceed']();
    else if (button === 'south' && driver.phase === 'paused') driver.proceed();
    else if (action) driver.press(button, action);
  }, signal);
}

export function connectGestures(
  driver: Driver,
  surface: HTMLElement,
  cellSize: () => number,
  signal: AbortSignal,
): void {
  const begin = (start: Point): Stroke => {
    const { pieces } = driver.store.state;
    return new PieceGesture(start, { cell: cellSize(), screenWidth: innerWidth }, (gesture) => {
      // A gesture belongs to the piece that it began with.
      if (driver.store.state.pieces !== pieces || preferences.touch.value !== 'gestures') return;
      driver.act(gesture === 'swipeUp' ? preferences.swipeUp.value : GESTURE_ACTIONS[gesture]);
    });
  };
  listenToStrokes(surface, begin, signal);
}

/** A player who has looked away comes back to a paused game, with nothing held. */
export function pauseWhenAway(driver: Driver, signal: AbortSignal): void {
  addEventListener('blur', () => driver.pause(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && driver.pause(), {
    signal,
  });
  signal.addEventListener('abort', () => driver.pause());
}
