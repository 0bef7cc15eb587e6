import * as v from 'valibot';
import { Setting } from '../../engine/settings';
import { ACTIONS, DEFAULT_KEYS, type KeyMap } from '../../input/piece-actions';

export const DAS_RANGE = { min: 50, max: 400 } as const;
export const ARR_RANGE = { min: 0, max: 100 } as const;

function within({ min, max }: { min: number; max: number }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

const keyMapSchema = v.object(
  Object.fromEntries(ACTIONS.map((action) => [action, v.array(v.string())])),
) as v.GenericSchema as v.GenericSchema<KeyMap>;

export const preferences = {
  das: new Setting('blocks/das', within(DAS_RANGE), 167),
  arr: new Setting('blocks/arr', within(ARR_RANGE), 33),
  /** A multiple of gravity. */
  softDrop: new Setting('blocks/soft-drop', v.picklist(['5', '10', '20', '40', 'instant']), '20'),
  keys: new Setting<KeyMap>('blocks/keys', keyMapSchema, DEFAULT_KEYS),
  touch: new Setting('blocks/touch', v.picklist(['gestures', 'buttons']), 'gestures'),
  swipeUp: new Setting('blocks/swipe-up', v.picklist(['hold', 'hardDrop']), 'hold'),
  layout: new Setting('blocks/button-layout', v.picklist(['standard', 'mirrored']), 'standard'),
};
