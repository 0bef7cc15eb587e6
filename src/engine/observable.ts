export type Unsubscribe = () => void;

/** Tells its listeners, synchronously and in the order they subscribed, that something changed. */
export class Observable<Event = void> {
  /** Typed without `Event`, so that one game's store can be given where any game's will do. */
  private readonly listeners = new Set<(event: never) => void>();

  subscribe(listener: (event: Event) => void): Unsubscribe {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  publish(event: Event): void {
    for (const listener of this.listeners) listener(event as never);
  }
}
