// The things that a director does again and again, done through the desk.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { App } from "./app";
import type { Options } from "./app";
import { until } from "./processes";
import type { AppWindow } from "./window";

export const NEEDS = "[aria-label='What needs you now']";
export const NOTICE = "[role=status], [role=alert]";

export const names = (count: number) =>
  Array.from({ length: count }, (_, index) => `Player ${String.fromCharCode(65 + index)}`);

export class Director {
  private constructor(
    readonly app: App,
    private readonly secondDesk?: AppWindow,
  ) {}

  /** Starts the app, and closes it when the test ends. */
  static async launch(options?: Options) {
    const director = new Director(new App(options));
    onTestFinished(() => director.app.close());
    await director.app.start();
    return director;
  }

  get desk() {
    return this.secondDesk ?? this.app.desk;
  }

  /** The same director, working in a paired browser. */
  at(secondDesk: AppWindow) {
    return new Director(this.app, secondDesk);
  }

  /** Creates a tournament from the Classic template, whose six-handed tables soon need balancing. */
  async create(name: string, buyIn: string, more?: () => Promise<void>) {
    await this.desk.click("New tournament");
    await this.desk.click("Classic");
    await this.desk.fill("Name", name);
    await this.desk.choose("Currency", "JPY");
    await this.desk.fill("Buy-in", buyIn);
    await more?.();
    await this.desk.click("Create and register players");
    await this.desk.sees("Nobody has registered yet");
  }

  async pasteList(list: string[]) {
    await this.desk.click("Paste a list");
    await this.desk.fill("Names, one a line", list.join("\n"));
    await this.desk.click(`Register ${list.length}`);
    await this.desk.sees(`${list.length} players registered`, NOTICE);
  }

  /** Creates a tournament at ¥1,000, and starts its clock. */
  async run(players: string[], name = "Friday") {
    await this.create(name, "1000");
    await this.pasteList(players);
    await this.desk.click("Start the clock");
    await this.desk.sees("Clock started", NOTICE);
  }

  /** Types into the search box, which has the focus without being clicked, and presses Enter. */
  async enter(typed: string) {
    await until("the search box to have the focus", () =>
      this.desk.run(() => document.activeElement?.role === "combobox"),
    );
    await this.desk.type(typed);
    await this.desk.press("Enter");
  }

  async open(name: string) {
    await this.enter(name);
    await this.desk.sees(name, "dialog");
  }

  /** A late entry or a re-entry. It takes Shift+Enter, where a bust takes Enter. */
  async enterLate(name: string) {
    await this.open(name);
    await this.desk.press("Shift", "Enter");
  }

  /** Types the name, and presses Enter twice. */
  async bust(name: string) {
    await this.open(name);
    await this.desk.press("Enter");
    await this.desk.sees(`${name} out in`, NOTICE);
  }

  /** The names at each table, as the desk draws them. */
  tables() {
    return this.desk.run(() =>
      [...document.querySelectorAll("main section[aria-label^=Table]")].map((table) =>
        [...table.querySelectorAll("button:enabled b")].map((name) => name.textContent),
      ),
    );
  }

  async tableSizes() {
    return (await this.tables()).map((table) => table.length).sort();
  }

  async secondsLeft() {
    const [minutes, seconds] = (await this.desk.text("[role=timer]")).split(":").map(Number);
    return minutes * 60 + seconds;
  }

  async setSecondsLeft(seconds: number) {
    await this.desk.click("Level");
    await this.desk.fill("Minutes left", "0");
    await this.desk.fill("Seconds", String(seconds));
    await this.desk.click("Set the time");
  }

  /** The lines of the sheet that the app has handed to the system's viewer. */
  async readSheet() {
    const log = join(this.app.folder, "viewed");
    const path = await until("the viewer", () => existsSync(log) && readFileSync(log, "utf8").trim());
    rmSync(log);
    const text = execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" });
    return text.split("\n").map((line) => line.replace(/\s+/g, " ").trim());
  }
}
