/**
 * The seeded generator. Its whole state is one 32-bit integer that lives inside each game's state,
 * so undo rewinds it. Every released rules version depends on these exact bits.
 */

const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finaliser: each input bit flips about half of the output bits. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** The generator's first state for a seed, however its accents were composed. */
export function hashText(seed: string): number {
  const text = seed.normalize();
  let hash = GOLDEN_RATIO;
  for (let index = 0; index < text.length; index++) {
    hash = scramble(hash + text.charCodeAt(index));
  }
  return hash;
}

/** A short-lived cursor: make one from a game's state, draw, and put `state` in the next state. */
export class Random {
  constructor(public state: number) {}

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    this.state = (this.state + GOLDEN_RATIO) >>> 0;
    return Math.floor((scramble(this.state) * bound) / 2 ** 32);
  }
}
