export interface Note {
  /** Semitones above middle C. */
  readonly pitch: number;
  readonly atMs: number;
  readonly forMs: number;
  readonly volume: number;
}

const MIDDLE_C_HZ = 261.63;
const ATTACK_S = 0.005;

let context: AudioContext | undefined;

/** A call or a locked screen stops audio, and only a gesture may start it again. */
function wake(): void {
  if (context && context.state !== 'running') context.resume().catch(() => {});
}

function open(): AudioContext {
  // Where Safari offers it: mix with the player's music, and obey the silent switch.
  const session: unknown = Reflect.get(navigator, 'audioSession');
  if (session) Object.assign(session, { type: 'ambient' });
  for (const gesture of ['touchend', 'click', 'keydown']) addEventListener(gesture, wake, true);
  return new AudioContext();
}

export function playNotes(notes: readonly Note[]): void {
  if (!('AudioContext' in window)) return;
  const isNew = !context;
  context ??= open();
  wake();
  // Notes scheduled on a stopped clock would all sound together when it starts.
  if (context.state !== 'running' && !isNew) return;

  for (const { pitch, atMs, forMs, volume } of notes) {
    const start = context.currentTime + atMs / 1000;
    const end = start + forMs / 1000;
    const tone = context.createOscillator();
    const envelope = context.createGain();
    tone.type = 'triangle';
    tone.frequency.value = MIDDLE_C_HZ * 2 ** (pitch / 12);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + ATTACK_S);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
