import type { Direction } from './direction';

/** The standard layout's buttons, by index. The face buttons are named by where they are. */
// prettier-ignore
const BUTTONS = [
  'south', 'east', 'west', 'north', 'leftBumper', 'rightBumper', 'leftTrigger', 'rightTrigger',
  'select', 'start', 'leftStick', 'rightStick', 'up', 'down', 'left', 'right',
] as const;

/** The left stick's directions are kept apart from the D-pad's, since a stick slips more easily. */
export type PadButton = (typeof BUTTONS)[number] | `stick-${Direction}`;

/** A stick lets go later than it takes hold, so it does not chatter at the threshold. */
const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.4;

function stickOf([x = 0, y = 0]: readonly number[], held: ReadonlySet<PadButton>): PadButton[] {
  const leans: [PadButton, number][] = [
    ['stick-left', -x],
    ['stick-right', x],
    ['stick-up', -y],
    ['stick-down', y],
  ];
  const [button] =
    leans.find(([it, lean]) => held.has(it) && lean > STICK_RELEASE) ??
    leans.sort((a, b) => b[1] - a[1]).find(([, lean]) => lean > STICK_PRESS) ??
    [];
  return button ? [button] : [];
}

/** Plain HTTP hides the API in some browsers, and an embedding page can forbid it. */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/**
 * Reports each press and release on any gamepad, until `signal`. Gamepads have no events for
 * their buttons, so this polls every frame, but only while one is connected.
 */
export function listenToGamepads(
  listener: (button: PadButton, isDown: boolean) => void,
  signal: AbortSignal,
): void {
  let held: ReadonlySet<PadButton> = new Set();
  let frame = 0;

  const poll = (): void => {
    cancelAnimationFrame(frame);
    if (signal.aborted) return;
    const pads = connectedPads();
    const before = held;
    held = new Set(
      pads.flatMap(({ buttons, axes }) => [
        ...BUTTONS.filter((_, index) => buttons[index]?.pressed),
        ...stickOf(axes, before),
      ]),
    );
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    for (const button of before) if (!held.has(button)) listener(button, false);
    // A dialog takes the keys and touches from the game behind it, and so too the gamepad.
    if (document.querySelector('modal-sheet')) return;
    for (const button of held) if (!before.has(button)) listener(button, true);
  };

  addEventListener('gamepadconnected', poll, { signal });
  poll();
}
