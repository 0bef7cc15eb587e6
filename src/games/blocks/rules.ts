import { hashText } from '../../engine/random';
import type { Rules, Step, Summary } from '../../engine/rules';
import type { Draft, Effect } from './draft';
import { MODE_RULES } from './modes';
import { type Input, INPUT_OF, MOVES } from './moves';
import { makeParams } from './options';
import { activate, refillQueue, spawnNext } from './spawning';
import { LONGEST_BUFFER, type Options, optionsSchema, type State, stateSchema } from './state';
import { tick } from './tick';
import { TICKS_PER_SECOND, ticksToRise } from './timing';

export interface GameBlocks {
  options: Options;
  state: State;
  input: Input;
  effect: Effect;
}

function start(options: Options, seed: string): State {
  const { mode } = options;
  const position = options.mode === 'practice' ? options : undefined;
  const firstRise = { at: ticksToRise(0), count: 0, random: hashText(`${seed}/rise`) };
  const state: State = {
    mode,
    field: position?.field ?? [],
    piece: null,
    hold: position?.hold ?? null,
    canHold: true,
    queue: position?.queue ?? '',
    random: hashText(seed),
    score: 0,
    lines: 0,
    level: options.mode === 'practice' ? 1 : options.level,
    pieces: 0,
    ticks: 0,
    streak: 0,
    chain: false,
    tally: { quads: 0, spins: 0, combo: 0 },
    fall: 0,
    lockTicks: 0,
    lockResets: 0,
    lowestRow: 0,
    kick: null,
    dropFrom: 0,
    clearing: null,
    buffer: '',
    rise: mode === 'rising' ? firstRise : null,
    ending: null,
  };
  const draft: Draft = { state, effects: [] };
  refillQueue(draft);
  if (position?.piece) activate(draft, position.piece);
  else spawnNext(draft);
  return state;
}

function step(before: State, input: Input): Step<GameBlocks> | null {
  if (before.ending) return null;
  if (input === INPUT_OF.hardDrop && before.ticks < before.dropFrom) return null;
  const draft: Draft = { state: { ...before }, effects: [] };
  if (input === INPUT_OF.tick) {
    tick(draft);
  } else if (before.piece && !before.buffer) {
    MOVES[input](draft, before.piece);
    if (draft.effects.length === 0) return null;
  } else {
    if (before.buffer.length >= LONGEST_BUFFER) return null;
    draft.state.buffer += input;
  }
  return draft;
}

function rankOf({ mode, score, ticks, ending }: State, won: boolean): number | undefined {
  if (MODE_RULES[mode].relaxed) return undefined;
  if (mode === 'sprint') return won ? -ticks : undefined;
  return won || ending ? score : undefined;
}

function summary(state: State): Summary {
  const { mode, score, level, lines, pieces, ticks, ending } = state;
  const won = ending === 'time' || lines >= (MODE_RULES[mode].goal ?? Infinity);
  const rank = rankOf(state, won);
  const facts = { level, lines, pieces, ticks };
  return { score, over: ending !== null, won, facts, ...(rank !== undefined && { rank }) };
}

export const rulesBlocks: Rules<GameBlocks> = {
  game: 'blocks',
  version: 1,
  inputs: Object.values(INPUT_OF),
  chunkSize: 2048,
  optionsSchema,
  stateSchema,
  start,
  step,
  summary,
  turn: (state) => state.pieces,
  undoneAlone: INPUT_OF.lower,
  // Every drop of a piece scores a little too.
  isFeat: (effect) => effect.type === 'scored',
  category: (options) => options.mode,
  isRanked: (options) => !MODE_RULES[options.mode].relaxed,
  isPosition: (options) => options.mode === 'practice',
  isTimed: (options) => options.mode === 'sprint',
  progress: ({ facts }) => facts['lines'] ?? 0,
  playedMs: ({ ticks }) => (1000 * ticks) / TICKS_PER_SECOND,
  makeParams,
};
