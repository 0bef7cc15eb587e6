import audit from 'lighthouse';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../browser.js';
import type { Benchmark } from './phone';

const CATEGORIES = ['performance', 'accessibility', 'best-practices'];

async function scoresOf(url: string): Promise<number[]> {
  const { executablePath = '', args } = launchOptions();
  // Lighthouse drives a page through Puppeteer. Playwright, too, launches without the sandbox.
  const browser = await puppeteer.launch({ executablePath, args: [...args, '--no-sandbox'] });
  try {
    const result = await audit(
      url,
      { onlyCategories: CATEGORIES },
      undefined,
      await browser.newPage(),
    );
    if (!result || result.lhr.runtimeError) throw new Error(result?.lhr.runtimeError?.message);
    const { categories, audits } = result.lhr;
    for (const { id, weight } of Object.values(categories).flatMap((it) => it.auditRefs)) {
      const { score, displayValue = '' } = audits[id] ?? {};
      if (weight > 0 && score !== 1) console.error(`${url} lost marks for ${id} ${displayValue}`);
    }
    return CATEGORIES.map((name) => Math.round(100 * (categories[name]?.score ?? NaN)));
  } finally {
    await browser.close();
  }
}

/** With Lighthouse's own settings, which are those for mobile. */
export const lighthouse: Benchmark = async ({ contenders }) => {
  const scores: number[][] = [];
  for (const { url } of contenders) scores.push(await scoresOf(url));
  const [app = [], peer] = scores;
  return [
    {
      measure: 'Lighthouse: performance, accessibility, best practices',
      app: app.join(', '),
      peer: peer?.join(', '),
      target: '100 each',
      met: app.every((score) => score === 100),
    },
  ];
};
