import { launchOptions } from '../../scripts/browser.js';

/**
 * Each test has a window of its own. For every window, Chromium would load its address bar's
 * pop-ups as web pages and start a spare renderer, which costs more than most tests do.
 */
const UNUSED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
];

/** Chromium heeds only the last `--disable-features`, so Playwright's own list is repeated. */
const DISABLED_BY_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

/** The project's browser, without the parts that no page can see. */
export function leanLaunchOptions() {
  const options = launchOptions();
  const features = [...DISABLED_BY_PLAYWRIGHT, ...UNUSED_FEATURES];
  return { ...options, args: [...options.args, `--disable-features=${features.join()}`] };
}
