/** Whether the event began in an element that matches, through any shadow roots. */
export function isWithin(event: Event, selector: string): boolean {
  return event.composedPath().some((node) => node instanceof Element && node.matches(selector));
}
