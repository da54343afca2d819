/** Chromium heeds only the last list of features, so this one repeats those of Playwright's that matter here. */
const FEATURES_OFF = [
  // The address bar's pop-ups are pages of their own, and would be built for every test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
];

/** How to start Chromium: the one that ./dev found, with its own network traffic switched off. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    `--disable-features=${FEATURES_OFF}`,
  ],
};
