import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-test-browser.js';

// The address bar's pop-ups cost each new window over a second of CPU. Naming them replaces Playwright's own list,
// so the rest repeats what the tests need of it.
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'AimEnabled',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export default defineConfig({
  projects: (process.env.ROOMWRIGHT_FREEZE ? ['freeze'] : ['browser', 'other-browsers', 'package']).map((name) => ({
    name,
    testDir: `tests/${name}`,
    outputDir: `test-results/${name}`,
  })),
  testMatch: '**/*.spec.ts',
  // Software WebGL takes every core that it can get, so a second worker only slows the first.
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--use-angle=swiftshader',
        '--enable-unsafe-swiftshader',
        // Only WebGL needs the emulated GPU. Pages are drawn in half the time without it.
        '--disable-gpu-rasterization',
        '--disable-gpu-compositing',
        '--disable-accelerated-2d-canvas',
        // A page that failed to load would otherwise reload by itself, at a moment that no test can foresee.
        '--disable-auto-reload',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--no-first-run',
        `--disable-features=${UNWANTED_FEATURES.join()}`,
      ],
    },
  },
});
