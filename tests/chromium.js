/** How to start Chromium: the one that ./dev found, with its own network traffic switched off. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
