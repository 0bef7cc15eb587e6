import { readConfigFileAndWriteSchema } from '@lit/localize-tools/lib/config.js';
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import { expect, test } from 'vitest';
import { templates } from '../../src/i18n/generated/zh-Hans';

const words = (parts: readonly unknown[]) =>
  parts.filter((part) => typeof part === 'string').join('');

// After changing a message: `npm run translate`, fill in its <target>, and run it again.
test('every message in the source has a Chinese translation, and the app has that translation', () => {
  const localizer = new RuntimeLitLocalizer(
    readConfigFileAndWriteSchema('lit-localize.json') as any,
  );
  const { messages, errors } = localizer.extractSourceMessages();
  const translations = [...localizer.readTranslationsSync().translations.values()].flat();
  expect(errors).toEqual([]);
  expect(messages.length).toBeGreaterThan(300);

  const untranslated = messages.filter(({ name }) => {
    const translation = translations.find((it) => it.name === name);
    const built = (templates as Record<string, any>)[name];
    return !translation || words(translation.contents) !== words(built?.strings ?? [built]);
  });
  expect(untranslated.map(({ contents }) => words(contents))).toEqual([]);
});
