import * as v from 'valibot';
import { Setting } from '../engine/settings';

// The preferences that the first screen reads. The rest are declared beside their lazy users.

export const language = new Setting('language', v.picklist(['auto', 'en', 'zh-Hans']), 'auto');
export const animation = new Setting(
  'animation',
  v.picklist(['off', 'fast', 'normal', 'slow']),
  'normal',
);
export const soundOn = new Setting('sound', v.boolean(), true);
export const directionButtons = new Setting('direction-buttons', v.boolean(), false);
/** Speech input types letters by accident, so their shortcuts can be turned off. */
export const letterKeys = new Setting('letter-keys', v.boolean(), true);

/** The chosen language, or else the first of the browser's that the app speaks. */
export function wantedLocale(): 'en' | 'zh-Hans' {
  if (language.value !== 'auto') return language.value;
  return navigator.languages.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith('zh')
    ? 'zh-Hans'
    : 'en';
}
