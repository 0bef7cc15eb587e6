// This is in the first load, because WebKit lets a context start only in the few seconds after a tap
// or a key (never a swipe), and a lazy chunk may come later than that. Once started, it stays allowed.
import { atEachGesture } from './gestures';

export const audio: { context?: AudioContext } = {};

/** Opens the device, or starts it again after a call or a locked screen. Settles once it runs. */
export async function startAudio(): Promise<AudioContext> {
  const context = (audio.context ??= new AudioContext());
  if (context.state !== 'running') await context.resume();
  return context;
}

/** Opening the device can stall the page for 100 ms, so it waits until the gesture's move is `saved`. */
export function startAudioAtTaps(wanted: { value: boolean }, saved: () => Promise<void>): void {
  const attempt = (): unknown =>
    setTimeout(async () => {
      await saved();
      if (wanted.value) startAudio().catch(() => {});
    });
  atEachGesture(attempt);
  // For a tap made while the settings were being read.
  if (navigator.userActivation?.isActive) attempt();
}
