// Takes the pictures of a tour.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Language } from "../../ui/src/bindings";
import type { Observer } from "./tour";

const IN_THE_DOCS: Partial<Record<Language, string[]>> = {
  en: [
    ...["new", "floor", "correct", "projector-clock", "projector-podium", "sheet-results"],
    ...["look", "sheet-seat_cards"],
    "import",
    ...["designer", "rebuy", "hand-for-hand", "deal", "cash"],
    "season",
    ...["festival-event", "festival-bag", "festival-compact", "festival-wall-bracket", "festival-wall-reveal"],
    ...["festival-wall-mixed"],
    "player-ledger",
    ...["sharing", "player-seat", "player-move", "floor-table", "tv-seats", "tv-stream"],
    ...["nights", "formula", "league-standings", "league-deductions", "league-cash"],
    ...["sng-editor", "sng-lobby", "sng-spinning", "sng-table", "sng-ratings"],
    ...["quiz-scores", "quiz-correction", "quiz-next-round", "quiz-contest", "quiz-score-sheet"],
    ...["rule-editor", "board-attack25"],
  ],
  ja: [
    "floor",
    "sheet-certificates",
    "projector-deal",
    "projector-season",
    "quiz-board",
    "quiz-board-reveal",
    "board-aql",
  ],
};

/** With a `folder`, every picture is taken, and each screen is checked for accessibility. Without, only those in the docs. */
export function camera(language: Language, folder?: string): Observer {
  const into = folder ?? "docs/images";
  const pathOf = (name: string) =>
    folder || IN_THE_DOCS[language]?.includes(name) ? join(into, `${name}-${language}`) : null;
  mkdirSync(into, { recursive: true });
  return {
    isFull: folder !== undefined,
    async screen(name, window, settle = 700) {
      const path = pathOf(name);
      await sleep(path ? settle : 100);
      if (path) await window.screenshot(`${path}.png`);
      for (const violation of folder ? await window.accessibilityViolations() : []) {
        console.error(`${name}-${language} ${violation}`);
        process.exitCode = 1;
      }
    },
    sheet(name, pdf) {
      const path = pathOf(name);
      if (path) execFileSync("pdftoppm", ["-png", "-r", "70", "-singlefile", pdf, path]);
    },
  };
}
