// Debian's Chromium as a TV, a phone or a laptop on the network. Each has a profile of its own.

import { remote } from "webdriverio";
import { freePort, launch, until } from "./processes";
import { AppWindow } from "./window";

const SIZES = { small: [320, 568], phone: [390, 780], laptop: [1280, 720], tv: [1280, 720] } as const;
export type Device = keyof typeof SIZES;

const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
];

export async function openBrowser(url: string, device: Device, language: string, folder: string) {
  const port = await freePort();
  const driver = launch("chromedriver", [`--port=${port}`], { ...process.env, TMPDIR: folder });
  driver.child.stdout.resume();
  await until("Chromium's driver", () => fetch(`http://127.0.0.1:${port}/status`).then((reply) => reply.ok));
  const [width, height] = SIZES[device];
  const isPhone = width < 500;
  const browser = await remote({
    hostname: "127.0.0.1",
    port,
    logLevel: "silent",
    connectionRetryCount: 0,
    capabilities: {
      browserName: "chrome",
      // As staff do, when their browser warns of Gyoji's own certificate.
      acceptInsecureCerts: true,
      "wdio:enforceWebDriverClassic": true,
      "goog:chromeOptions": {
        args: [...FLAGS, `--accept-lang=${language}`, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
        mobileEmulation: {
          deviceMetrics: { width, height, pixelRatio: isPhone ? 2 : 1, mobile: isPhone, touch: false },
        },
        prefs: { "download.default_directory": folder },
      },
    } as never,
  });
  await browser.url(url);
  return { window: new AppWindow(browser, await browser.getWindowHandle()), stop: () => driver.stop("SIGKILL") };
}
