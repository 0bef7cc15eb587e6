import * as v from 'valibot';
import { Setting } from '../engine/settings';

/** index.html reads this setting too, to apply it before the first paint. */
export const theme = new Setting(
  'theme',
  v.picklist(['system', 'light', 'dark', 'contrast']),
  'system',
);

/** Sets the page's tokens, and the browser's bars to match. */
export function applyTheme(): void {
  const root = document.documentElement;
  root.dataset['theme'] = theme.value;
  for (const bar of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')) {
    bar.content = getComputedStyle(root).backgroundColor;
  }
}
