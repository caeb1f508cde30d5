// What every tour uses to move through the app and take pictures.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "../../tests/harness/app";
import type { AppWindow } from "../../tests/harness/window";
import type { Subject, Theme } from "../../ui/src/bindings";
import { makeLocale } from "../../ui/src/kit/locale";

/** The languages for which the tours have made-up names and texts. */
export const LANGUAGES = ["en", "ja"] as const;

const IN_THE_DOCS = {
  en: [
    ...["new", "floor", "correct", "projector-clock", "projector-podium", "sheet-results"],
    ...["look", "sheet-seat_cards"],
    "import",
    ...["designer", "rebuy", "hand-for-hand", "deal", "cash"],
    "season",
    "player-ledger",
    ...["sng-editor", "sng-lobby", "sng-spinning", "sng-table", "sng-ratings"],
    ...["quiz-scores", "quiz-correction", "quiz-next-round", "quiz-contest", "quiz-score-sheet"],
  ],
  ja: ["floor", "sheet-certificates", "projector-deal", "projector-season", "quiz-board"],
};

export const LONG_NAMES = {
  en: "Maximiliana Featherstonehaugh-X",
  ja: "寿限無寿限無五劫の擦り切れ海砂利水魚の水行末雲来末風来末食う",
};

export type Tour = Awaited<ReturnType<typeof beginTour>>;

/**
 * With a `folder`, every picture is taken and each screen is checked for accessibility. Without one, only the pictures
 * in the docs are taken.
 */
export async function beginTour(app: App, language: (typeof LANGUAGES)[number], folder?: string) {
  const { desk } = app;
  const { t, traits } = makeLocale(language, language);
  const into = folder ?? "docs/images";
  const pathOf = (name: string) =>
    folder || IN_THE_DOCS[language].includes(name) ? join(into, `${name}-${language}`) : null;

  async function shoot(name: string, window: AppWindow = desk, settle = 700) {
    const path = pathOf(name);
    await sleep(path ? settle : 100);
    if (path) await window.screenshot(`${path}.png`);
    for (const violation of folder ? await window.accessibilityViolations() : []) {
      console.error(`${name}-${language} ${violation}`);
      process.exitCode = 1;
    }
  }
  async function shootSheet(name: string, subject: Subject) {
    const print = { subject, language, paper: "a4", destination: "viewer" };
    const { path } = await desk.invoke<{ path: string }>("print", print);
    const sheet = pathOf(name);
    if (sheet) execFileSync("pdftoppm", ["-png", "-r", "70", "-singlefile", path, sheet]);
  }
  async function visit(name: string, ...controls: string[]) {
    for (const control of controls) await desk.click(control);
    await shoot(name);
    if (await desk.text("dialog")) await desk.press("Escape");
  }
  async function open(player: string) {
    await desk.fill(t("desk.search"), player);
    await desk.press("Enter");
  }
  async function setTheme(theme: Theme) {
    await desk.click(t("desk.preferences"));
    await desk.click(t(`desk.theme_${theme}`));
    await desk.press("Escape");
  }

  mkdirSync(into, { recursive: true });
  if (language !== "en") await desk.click(traits.name);
  return { app, desk, language, t, isFull: folder !== undefined, shoot, shootSheet, visit, open, setTheme };
}
