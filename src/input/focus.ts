import { isWithin } from './targets';

const PRESSABLE = 'a, button, summary, label, [type=checkbox], [type=radio]';

/** The button, link or switch that an event began in, through any shadow roots. */
export function controlOf(event: Event): HTMLElement | undefined {
  return event
    .composedPath()
    .find((node): node is HTMLElement => node instanceof HTMLElement && node.matches(PRESSABLE));
}

/** The element with the focus, however deep in shadow roots. */
export function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Whether Space or Enter belongs to a control. Ask this, since the event's target may have let go. */
export function isForControl(event: KeyboardEvent): boolean {
  return controlOf(event) === focusedElement();
}

/**
 * Keeps Space and Enter for the game, until `signal`. A control that has the focus only because it
 * was clicked, or because its sheet was, lets go at those keys. Until then it keeps the focus, and
 * with it a screen reader's place.
 */
export function keepKeysFromClickedControls(signal: AbortSignal): void {
  const focused = focusedElement();
  /** The last control used outside a sheet. Unknown if a sheet was open before this began. */
  let used = focused?.closest('dialog') ? undefined : focused;
  let wasClicked = !focused?.matches(':focus-visible');

  const onPress = (event: PointerEvent): void => {
    wasClicked = true;
    if (!isWithin(event, 'dialog')) used = controlOf(event) ?? null;
  };

  const onKey = (event: KeyboardEvent): void => {
    if (isWithin(event, 'dialog')) return;
    if (event.key === 'Tab') wasClicked = false;
    const control = controlOf(event);
    if (!control || (event.key !== ' ' && event.key !== 'Enter')) return;
    if (wasClicked && (used === undefined || used === control)) control.blur();
    used = control;
    wasClicked = false;
  };

  addEventListener('pointerdown', onPress, { capture: true, signal });
  addEventListener('keydown', onKey, { capture: true, signal });
}
