/** A log of inputs as bytes. Moves take two bits each; a log that is mostly ticks is deflated. */
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import type { Profile } from '../profile';
import type { Game } from '../rules';

const MOVES_PER_BYTE = 4;
/** A byte above this stands for that many more ticks. Inputs are ASCII, so none is. */
const NO_TICKS = 127;
const MOST_TICKS = 255 - NO_TICKS;
/** DEFLATE expands at most about a thousandfold, so a slice can overshoot by only a megabyte. */
const INFLATE_SLICE = 1024;

function packMoves(alphabet: readonly string[], inputs: string): Uint8Array {
  return Uint8Array.from({ length: Math.ceil(inputs.length / MOVES_PER_BYTE) }, (_, index) => {
    let byte = 0;
    for (let move = 0; move < MOVES_PER_BYTE; move++) {
      const input = inputs.charAt(index * MOVES_PER_BYTE + move);
      byte |= Math.max(alphabet.indexOf(input), 0) << (2 * move);
    }
    return byte;
  });
}

function unpackMoves(
  alphabet: readonly string[],
  bytes: Uint8Array,
  count: number,
): string | undefined {
  if (bytes.length !== Math.ceil(count / MOVES_PER_BYTE)) return undefined;
  const movesOf = Array.from({ length: 256 }, (_, byte) =>
    [0, 2, 4, 6].map((shift) => alphabet[(byte >> shift) & 3]).join(''),
  );
  return Array.from(bytes, (byte) => movesOf[byte])
    .join('')
    .slice(0, count);
}

function packTimed(tick: string, inputs: string): Uint8Array {
  const waits = new RegExp(`[${tick}]{1,${MOST_TICKS}}`, 'g');
  const text = inputs.replace(waits, (wait) => String.fromCharCode(NO_TICKS + wait.length));
  return deflateSync(strToU8(text, true), { level: 9 });
}

/** Stops as soon as the bytes hold more than `count` inputs, however many more they would give. */
function unpackTimed(tick: string, bytes: Uint8Array, count: number): string | undefined {
  const parts: string[] = [];
  let total = 0;
  const inflate = new Inflate((part) => {
    for (const byte of part) total += Math.max(byte - NO_TICKS, 1);
    parts.push(strFromU8(part, true));
  });
  try {
    for (let at = 0; at < bytes.length && total <= count; at += INFLATE_SLICE) {
      inflate.push(bytes.subarray(at, at + INFLATE_SLICE), at + INFLATE_SLICE >= bytes.length);
    }
  } catch {
    return undefined;
  }
  if (total !== count) return undefined;
  return parts
    .join('')
    .replace(/[\x80-\xff]/g, (wait) => tick.repeat(wait.charCodeAt(0) - NO_TICKS));
}

export function pack<G extends Game>({ rules, tick }: Profile<G>, inputs: string): Uint8Array {
  return tick ? packTimed(tick, inputs) : packMoves(rules.inputs, inputs);
}

/** Undefined unless the bytes hold exactly `count` inputs. */
export function unpack<G extends Game>(
  { rules, tick }: Profile<G>,
  bytes: Uint8Array,
  count: number,
): string | undefined {
  return tick ? unpackTimed(tick, bytes, count) : unpackMoves(rules.inputs, bytes, count);
}
