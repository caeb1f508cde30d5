// The built app with its real database, on a display of its own.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { remote } from "webdriverio";
import type { Browser } from "webdriverio";
import type { Links } from "./network";
import { openBrowser } from "./browser";
import type { Device } from "./browser";
import { freePort, launch, processNamed, signal, startDisplay, startDriver, until } from "./processes";
import { AppWindow } from "./window";

export const BINARIES =
  process.env.GYOJI_BINARIES ??
  resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target", "debug");

export interface Options {
  screen?: string;
  env?: NodeJS.ProcessEnv;
  /** A command such as `strace` to run the driver under, and with it the app. */
  through?: string[];
  /** Starts with sharing on, on loopback alone. */
  shares?: boolean;
}

export class App {
  readonly folder = mkdtempSync(join(tmpdir(), "gyoji-"));
  readonly data = join(this.folder, "data");
  desk!: AppWindow;
  private browser!: Browser;
  private sharingPort?: number;
  private readonly devices: { stop: () => Promise<void> }[] = [];
  private display?: Awaited<ReturnType<typeof startDisplay>>;
  private windowManager?: ReturnType<typeof launch>;
  private driver?: Awaited<ReturnType<typeof startDriver>>;

  constructor(private readonly options: Options = {}) {
    // Stands in for the system's PDF viewer, and notes what it was asked to show.
    mkdirSync(join(this.folder, "bin"));
    writeFileSync(join(this.folder, "bin/xdg-open"), `#!/bin/sh\necho "$1" >> "${this.folder}/viewed"\n`, {
      mode: 0o755,
    });
  }

  get env() {
    return {
      ...process.env,
      DISPLAY: this.display?.name,
      GDK_BACKEND: "x11",
      GYOJI_DATA: this.data,
      GYOJI_SHARE: this.sharingPort ? `127.0.0.1:${this.sharingPort}` : undefined,
      LANG: "en_US.UTF-8",
      LANGUAGE: "en_US",
      LC_ALL: undefined,
      LC_NUMERIC: undefined,
      NO_AT_BRIDGE: "1",
      PATH: `${this.folder}/bin:${process.env.PATH}`,
      TAURI_WEBVIEW_AUTOMATION: "true",
      XDG_CACHE_HOME: join(this.folder, "cache"),
      XDG_DATA_HOME: join(this.folder, "share"),
      ...this.options.env,
    };
  }

  get process() {
    return processNamed("gyoji", this.driver!.group);
  }

  /** The environment that another program needs to join the app's D-Bus session. */
  get bus() {
    const [, address] = /DBUS_SESSION_BUS_ADDRESS=([^\0]+)/.exec(
      readFileSync(`/proc/${this.process}/environ`, "utf8"),
    )!;
    return { DBUS_SESSION_BUS_ADDRESS: address };
  }

  async start(binary = join(BINARIES, "gyoji")) {
    this.display ??= await startDisplay(this.options.screen ?? "1920x1080");
    if (this.options.shares) this.sharingPort ??= await freePort();
    this.driver = await startDriver(this.env, this.options.through);
    this.browser = await remote({
      hostname: "127.0.0.1",
      port: this.driver.port,
      logLevel: "silent",
      connectionRetryCount: 0,
      capabilities: {
        "webkitgtk:browserOptions": { binary },
        "wdio:enforceWebDriverClassic": true,
      } as never,
    });
    [this.desk] = await this.windows(1, (path) => !path.includes("projector"));
    return this;
  }

  /** The addresses that the app has printed. */
  links() {
    return until("the app's addresses", () => JSON.parse(/^\{"screens".*/m.exec(this.driver!.output())![0]) as Links);
  }

  /** Opens an address on another device, which is closed with the app. */
  async browse(url: string, device: Device, language = "en") {
    const opened = await openBrowser(url, device, language, this.folder);
    this.devices.push(opened);
    return opened.window;
  }

  projectors(count: number) {
    return this.windows(count, (path) => path.includes("projector"));
  }

  async projector() {
    return (await this.projectors(1))[0];
  }

  /** `title` is "Gyoji" for the desk, and "Gyoji 1" for the first projector. */
  async resize(window: AppWindow, title: string, width: number, height: number) {
    execFileSync("xdotool", ["search", "--name", `^${title}$`, "windowsize", "%@", `${width}`, `${height}`], {
      env: this.env,
    });
    await until(
      "the new size",
      async () => (await window.run(() => `${innerWidth}x${innerHeight}`)) === `${width}x${height}`,
    );
  }

  /** Types a path into the system's file dialog, retrying until the dialog closes. */
  async answerFileDialog(path: string) {
    const xdotool = (...args: string[]) => spawnSync("xdotool", args, { env: this.env, encoding: "utf8" }).stdout;
    const find = () => xdotool("search", "--onlyvisible", "--name", "^(Open|Save|Select)").split("\n")[0];
    const dialog = await until("the file dialog", find);
    await until("the file dialog to close", async () => {
      xdotool("windowfocus", "--sync", dialog, "key", "ctrl+l", "ctrl+a", "type", path);
      // It ignores Enter while it is still looking the path up.
      await sleep(500);
      xdotool("key", "Return");
      return until("it to go", () => !find(), 5000);
    });
    xdotool("search", "--onlyvisible", "--name", "^Gyoji$", "windowfocus");
  }

  /** Closes a window as its close button does. That needs a window manager, which exits with the display. */
  async closeWindow(title: string) {
    this.windowManager ??= launch("openbox", [], this.env);
    await until(`${title} to close`, () =>
      execFileSync("wmctrl", ["-F", "-c", title], { env: this.env, stdio: "pipe" }),
    );
  }

  /** Stops every process of the app for a while, as when the computer sleeps. */
  async suspend(milliseconds: number) {
    signal(this.driver!.group, "SIGSTOP");
    await new Promise((wake) => setTimeout(wake, milliseconds));
    signal(this.driver!.group, "SIGCONT");
  }

  /** Kills the app, giving it no chance to tidy up. */
  async kill() {
    await this.driver?.kill();
    this.driver = undefined;
    // The app may outlive its driver by a moment.
    this.untilClosed();
  }

  untilClosed() {
    const lock = join(this.data, "gyoji.lock");
    if (existsSync(lock)) execFileSync("flock", ["--wait", "30", lock, "true"]);
  }

  async close() {
    await this.kill();
    for (const device of this.devices) await device.stop();
    await this.display?.stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Runs `gyoji-cli` on the same data. */
  cli(args: string[], lines: object[] = []) {
    const input = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
    const options = { env: this.env, input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 } as const;
    return execFileSync(join(BINARIES, "gyoji-cli"), args, options);
  }

  private windows(count: number, isWanted: (path: string) => boolean) {
    return until(`${count} windows`, async () => {
      const found = [];
      for (const handle of await this.browser.getWindowHandles()) {
        await this.browser.switchToWindow(handle);
        const window = new AppWindow(this.browser, handle);
        const path = await window.run(() => document.querySelector("#root > *") && location.pathname);
        if (path && isWanted(path)) found.push(window);
      }
      return found.length === count ? found : null;
    });
  }
}
