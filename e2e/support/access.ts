import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Every rule that axe has on by default, and the AA rule on target size; or just the rule named. */
export async function expectAccessible(page: Page, onlyRule?: string) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((it) => it.finished)));
  // Left to itself, the builder would send and compile all of axe again for every check.
  const hasAxe = await page.evaluate(() => 'axe' in window);
  const axe = new AxeBuilder({ page, ...(hasAxe && { axeSource: ';' }) })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } });
  // What lies behind a sheet is inert, which axe cannot tell through shadow roots.
  if (await page.getByRole('dialog').count()) axe.exclude('main');
  const { violations } = await (onlyRule ? axe.withRules(onlyRule) : axe).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`),
  ).toEqual([]);
}

/** Changes a setting as another tab would, so that the screen stays as it is. */
export async function changeSetting(page: Page, name: string, value: unknown) {
  await page.evaluate(
    ([key, chosen]) => {
      const all = JSON.parse(localStorage.getItem('pocket-tiles/settings') ?? '{}');
      all[key] = { value: chosen, changedAt: Math.max(Date.now(), (all[key]?.changedAt ?? 0) + 1) };
      localStorage.setItem('pocket-tiles/settings', JSON.stringify(all));
      dispatchEvent(new Event('storage'));
    },
    [name, value] as const,
  );
}

/**
 * These elements come with the last of the app's start, so anything absent by then is meant to be.
 * Polled by a timer, since some tests take over animation frames.
 */
export const fullyLoaded = (page: Page) =>
  page.waitForFunction(
    () =>
      customElements.get(document.querySelector('screen-2048') ? 'direction-pad' : 'notice-bar') !==
        undefined && document.querySelector('notice-bar') !== null,
    null,
    {
      polling: 20,
    },
  );

/** Controls smaller than 44 px, and anything that reaches past the sides of the screen. */
export function crampedParts(page: Page) {
  return page.locator('body *').evaluateAll((elements) =>
    elements.flatMap((element) => {
      if (
        !element.checkVisibility({ visibilityProperty: true }) ||
        element.closest('.visually-hidden, svg, table')
      )
        return [];
      const name = `${element.localName} “${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}”`;
      const { left, right, width, height } = element.getBoundingClientRect();
      if (width > 0 && (left < -1 || right > innerWidth + 1)) return [`past the side: ${name}`];
      const isTarget = element.matches('button, a, select, summary, input');
      return isTarget && Math.min(width, height) < 43.5 ? [`${width}×${height}: ${name}`] : [];
    }),
  );
}
