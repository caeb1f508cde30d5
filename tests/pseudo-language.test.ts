// A language that is only a folder in locales/ reaches every screen and sheet, and nothing on them is worded elsewhere.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { beginTour } from "../scripts/screenshots/tour";
import type { Observer } from "../scripts/screenshots/tour";
import { optionsFor, TOURS } from "../scripts/screenshots/tours";
import { PSEUDO } from "../scripts/words/pseudo";
import { LANGUAGES } from "../ui/src/kit/words/catalogues";
import { App } from "./harness/app";
import { AppWindow } from "./harness/window";
import { findBypasses } from "./pseudo-language/bypasses";
import { textOf } from "./pseudo-language/screen-text";
import { everySheet, gamesWorthPrinting, pdfText, sheetText } from "./pseudo-language/sheet-text";

/** The arguments of requests that hold what a director would have typed. */
const TYPED_ARGUMENTS = ["name", "list", "pasted", "text", "reading", "affiliation", "note", "tags"];
/** A list's file is previewed in each of these during the tours. */
const ENCODINGS = ["utf-8", "macintosh", "windows-1250"];

/** Starts the app, and collects the text of whatever it is shown. */
async function startReading(tour = "") {
  const app = new App(optionsFor(tour));
  const typing = vi.spyOn(AppWindow.prototype, "type");
  const requests = vi.spyOn(AppWindow.prototype, "invoke");
  onTestFinished(async () => {
    vi.restoreAllMocks();
    await app.close();
  });
  await app.start();

  /** Where each piece of text was first seen. */
  const seen = new Map<string, string>();
  const note = (where: string, texts: string[]) => texts.forEach((text) => seen.set(text, seen.get(text) ?? where));
  const observer: Observer = {
    isFull: true,
    async screen(name, window, settle = 0) {
      await sleep(settle);
      note(name, await textOf(window));
    },
    sheet: (name, pdf) => note(name, pdfText(pdf).split("\n")),
  };

  function usersText() {
    const texts = typing.mock.calls.flat();
    JSON.stringify(requests.mock.calls, (name, value) => {
      if (TYPED_ARGUMENTS.includes(name)) texts.push(String(value));
      return value;
    });
    const lists = readdirSync(app.folder).filter((file) => /\.(csv|tdt)$/.test(file) && !file.startsWith("sheet."));
    const read = (file: string) =>
      ENCODINGS.map((it) => new TextDecoder(it).decode(readFileSync(join(app.folder, file))));
    return [...texts, ...lists, ...lists.flatMap(read)];
  }

  function bypasses() {
    const hasQuiz = requests.mock.calls.some(([request]) => request === "create_quiz");
    const bypassedWords = findBypasses({ usersText: usersText(), hasQuiz });
    return [...seen].flatMap(([text, where]) => {
      const words = bypassedWords(text);
      return words.length > 0 ? [`${where}: [${words.join(" ")}] in "${text}"`] : [];
    });
  }

  return { app, tour: await beginTour(app, PSEUDO, observer), note, bypasses };
}

// `scripts/test` adds the folder before it builds. To run this file alone, see docs/languages.md.
describe.runIf(LANGUAGES.includes(PSEUDO))("in the pseudo-language", () => {
  const neverWritten = new Set<string>();
  const written = new Set<string>();

  test.each(Object.entries(TOURS))(
    "the %s tour and its sheets are worded by the catalogues",
    { timeout: 600_000 },
    async (name, walk) => {
      const { app, tour, note, bypasses } = await startReading(name);
      await walk(tour);
      await app.kill();

      const games = gamesWorthPrinting(app);
      for (const sheet of everySheet(app)) {
        const name = sheet.join(" ");
        for (const id of /^\w+ ID/.test(name) ? games : [1]) {
          const text = sheetText(app, sheet, id);
          (text ? written : neverWritten).add(name);
          note(name, text?.split("\n") ?? []);
        }
      }
      expect(bypasses()).toEqual([]);
    },
  );

  test("the tours have given every kind of sheet something to say", () => {
    expect([...written]).toEqual(
      expect.arrayContaining(["print ID cash pdf", "export ID record xlsx", "export players csv"]),
    );
    expect([...neverWritten].filter((sheet) => !written.has(sheet))).toEqual([]);
  });

  test("a bypass is found, even in a label that was there only for a moment", async () => {
    const { tour, bypasses } = await startReading();
    await tour.shoot("before");
    await tour.desk.run(() => {
      const button = document.body.appendChild(document.createElement("button"));
      button.ariaLabel = "Deal again";
      button.remove();
    });
    await tour.shoot("after");
    expect(bypasses()).toEqual(['after: [Deal again] in "Deal again"']);
  });
});
