import { chromium } from '@playwright/test';
import { leanLaunchOptions } from './browser';

/** A browser with a profile on disk, which can be closed and started again like a phone's. */
export async function launchProfile(folder: string) {
  const context = await chromium.launchPersistentContext(folder, {
    ...leanLaunchOptions(),
    serviceWorkers: 'allow',
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
  });
  return { context, page: context.pages()[0]! };
}
