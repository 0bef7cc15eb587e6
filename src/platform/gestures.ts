/** Calls `listener` at whatever a browser may count as the player's consent. */
export function atEachGesture(listener: () => unknown): void {
  // A tap on a board makes no click.
  for (const type of ['touchend', 'click', 'keydown']) addEventListener(type, listener, true);
}
