import { configureLocalization } from '@lit/localize';

const { setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: ['zh-Hans'],
  loadLocale: () => import('./generated/zh-Hans'),
});

/** Elements render again by themselves once the words have loaded. */
export async function useLocale(locale: string): Promise<void> {
  await setLocale(locale);
}

// Before elements hear of it, since numbers and dates are formatted by the page's language.
addEventListener('lit-localize-status', ({ detail }) => {
  if (detail.status === 'ready') document.documentElement.lang = detail.readyLocale;
});
