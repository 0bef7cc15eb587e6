import * as v from 'valibot';
import { Setting, settings } from '../engine/settings';
import { useLocale } from '../i18n/locale';
import { loadDisplayFont } from '../ui/display-font';
import { language, wantedLocale } from '../ui/preferences';

/** index.html reads this too, to apply it before the first paint. */
export const theme = new Setting(
  'theme',
  v.picklist(['system', 'light', 'dark', 'contrast']),
  'system',
);

/** Sets the page's tokens, and the browser's bars to match. */
function applyTheme(): void {
  const root = document.documentElement;
  root.dataset['theme'] = theme.value;
  for (const bar of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')) {
    bar.content = getComputedStyle(root).backgroundColor;
  }
}

/** Applies the typeface, theme and language, and follows the player's and the system's changes. */
export function followAppearance(): void {
  const applyLanguage = (): void => void useLocale(wantedLocale());
  settings.subscribe((name) => {
    if (name === theme.name) applyTheme();
    if (name === language.name) applyLanguage();
  });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', applyTheme);
  addEventListener('languagechange', applyLanguage);
  applyTheme();
  applyLanguage();
  loadDisplayFont();
}
