import { AppElement } from './app-element';

/**
 * An observer first reports during the next frame, and a message sent then arrives once it has been
 * drawn. Unlike animation frames and timers, both go on under a test that has stopped the clock.
 */
function nextFrameDrawn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    port2.postMessage(null);
  });
  observer.observe(document.body);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

let firstFrame: Promise<unknown> | undefined;

/**
 * An element around the board. A launch draws the board without it, a frame sooner, so its place
 * must not depend on its content. It observes from the start, and misses nothing.
 */
export class TrimElement extends AppElement {
  protected override async scheduleUpdate(): Promise<void> {
    await (firstFrame ??= nextFrameDrawn());
    await super.scheduleUpdate();
  }
}
