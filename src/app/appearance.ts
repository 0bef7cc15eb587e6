import { settings } from '../engine/settings';
import { useLocale } from '../i18n/locale';
import { language, wantedLocale } from '../ui/preferences';
import { applyTheme, theme } from '../ui/theme';

/** Applies the theme and language now, and again whenever the player or the system changes them. */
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
}
