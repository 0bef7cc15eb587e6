import { defineConfig } from '@playwright/test';

// Only Playwright's runner is used: it cannot drive the browsers that a distribution packages.
export default defineConfig({
  testMatch: 'scenario.ts',
  outputDir: '../../test-results/engines',
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Generous, because this bounds a hang. No test here judges speed.
  timeout: 180_000,
  projects: [{ name: 'webkit' }, { name: 'firefox' }],
});
