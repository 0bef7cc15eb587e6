import { paced } from './motion';

/** How long it is shown, at the normal pace. */
const SHOWN_MS = 500;
/** It begins this far in, or its first frame would show everything where it was. */
const HEAD_START_MS = 12;

/**
 * The animations that decorate one step. Left to itself, each would cost the main thread a frame or
 * two to agree on its start, and several as its end came near. These start at a known time and are
 * taken off together, halfway through, so that the compositor does all but the first and last frame.
 */
export class AnimationGroup {
  private readonly running: Animation[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** The keyframes' offsets are in seconds, at the normal pace, and nothing moves after 0.5. */
  add(element: Element | undefined, keyframes: PropertyIndexedKeyframes): void {
    if (!element) return;
    const animation = element.animate(keyframes, { duration: paced(2 * SHOWN_MS) });
    animation.startTime = Number(document.timeline.currentTime) - paced(HEAD_START_MS);
    if (this.running.push(animation) === 1)
      this.timer = setTimeout(() => this.end(), paced(SHOWN_MS));
  }

  end(): void {
    clearTimeout(this.timer);
    for (const animation of this.running.splice(0)) {
      animation.cancel();
      // Or Chromium would look at it in each of the element's style changes, until it is collected.
      animation.effect = null;
    }
  }
}
