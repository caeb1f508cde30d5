// The steps that every tour of the app is made of.

import type { App } from "../../tests/harness/app";
import type { AppWindow } from "../../tests/harness/window";
import type { Language, Subject, Theme } from "../../ui/src/bindings";
import { makeLocale } from "../../ui/src/kit/locale";
import "../../ui/src/kit/words/everyCatalogue";

export const LONG_NAMES = {
  en: "Maximiliana Featherstonehaugh-X",
  ja: "寿限無寿限無五劫の擦り切れ海砂利水魚の水行末雲来末風来末食う",
};

/** Is shown each screen and sheet that a tour stops at: the camera, or the test of the pseudo-language. */
export interface Observer {
  /** Whether to visit the screens that the docs do not picture. */
  isFull: boolean;
  /** `settle` is how many milliseconds this screen takes to come to rest, if that is longer than usual. */
  screen(name: string, window: AppWindow, settle?: number): Promise<void>;
  sheet(name: string, pdf: string): void;
}

export type Tour = Awaited<ReturnType<typeof beginTour>>;

export async function beginTour(app: App, language: Language, observer: Observer) {
  const { desk } = app;
  const { t, exact, traits } = makeLocale(language, "en-US");

  async function shoot(name: string, window = desk, settle?: number) {
    await window.untilIdle();
    await observer.screen(name, window, settle);
  }
  async function shootSheet(name: string, subject: Subject) {
    const print = { subject, language, paper: "a4", destination: "viewer" };
    observer.sheet(name, (await desk.invoke<{ path: string }>("print", print)).path);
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

  await desk.untilIdle();
  if (language !== "en") {
    await desk.click("Preferences");
    await desk.click(traits.name);
    await desk.sees(t("desk.preferences"), "dialog");
    await desk.press("Escape");
  }
  // The tours have made-up players and games in two languages.
  const samples: keyof typeof LONG_NAMES = language === "ja" ? "ja" : "en";
  return {
    app,
    desk,
    language: samples,
    tag: language,
    t,
    exact,
    isFull: observer.isFull,
    shoot,
    shootSheet,
    visit,
    open,
    setTheme,
  };
}
