import type { Profile } from '../../engine/profile';
import { parseOptions } from './position';
import { type Game2048, rules2048 } from './rules';

export const profile2048: Profile<Game2048> = {
  rules: rules2048,
  dailyOptions: { rows: 4, columns: 4 },
  beatsPerSecond: 4,
  beats: (state) => state.moves,
  parseOptions,
  milestoneOf: (effect) =>
    effect.type === 'milestone' ? { kind: 'tile', value: effect.value } : undefined,
};
