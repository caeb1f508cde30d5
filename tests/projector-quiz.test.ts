// The quiz board on a projector of the real app.

import { afterAll, beforeAll, expect, test } from "vitest";
import { App } from "./harness/app";
import type { AppWindow } from "./harness/window";
import { namesOn, Round } from "./projector/round";
import { expectSceneOn } from "./projector/scene";
import { project, setLanguageAndTheme } from "./projector/tournament";

const FIELDS = {
  ja: ["寿限無".repeat(10), "ルーシー・リー", ...Array.from({ length: 46 }, (_, n) => `髙橋 葵${n}`)],
  en: ["Maximiliana Featherstonehaugh-W", "Bo", ...Array.from({ length: 46 }, (_, n) => `Alice Smith ${n}`)],
};

const app = new App();
let projector: AppWindow;

beforeAll(async () => {
  await app.start();
  await app.desk.invoke("open_projector", { game: null });
  projector = await app.projector();
});
afterAll(() => app.close());

const shown = (testId: string) => expect.poll(() => projector.texts(`[data-testid=${testId}]`));
const named = (selector: string) => expect.poll(() => namesOn(projector, selector));

test.each(["ja", "en"] as const)("1, 12 and 48 players fit, with their risk (%s)", async (language) => {
  await setLanguageAndTheme(app, language, language === "ja" ? "dark" : "light");
  for (const count of [1, 12, 48]) {
    const names = FIELDS[language].slice(0, count);
    const round = await Round.create(app, "Heat", "swedish10", names, { win_point: 4, time_limit_minutes: 10 });
    await round.score({ op: "start" });
    await round.answer(0, "oooxxx");
    await project(app, [round]);
    await named("[data-testid=tile]").toEqual(names);
    await named("[data-reach][data-fatal][data-tier='3']").toEqual([names[0]]);
    await expectSceneOn(app, projector, "quiz_board", "3pt", "3 - 9", "+3");
  }
});

test("a winner's announcement is withdrawn by an undo, and the result names those who qualify", async () => {
  await setLanguageAndTheme(app, "en", "dark");
  const round = await Round.create(app, "Semi", "right_wrong", ["Ann", "林 葵", "Cy", "Di"], {
    win_point: 1,
    qualifiers: 2,
  });
  await project(app, [round]);
  await round.score({ op: "start" });
  await round.answer(0, "o");
  await shown("glory").toEqual(["1st WINNER Ann"]);
  await round.undo();
  // Read both at once, so that the test cannot pass just because the announcement timed out later.
  let seen: string[] = [];
  await expect
    .poll(async () => (seen = await projector.texts("[data-testid=main-line], [data-testid=glory]")))
    .not.toContain("1st");
  expect(seen).toEqual(["0○", "0○", "0○", "0○"]);

  await round.answer(2, "o");
  await round.answer(1, "o");
  await named("[data-testid=qualifier]").toEqual(["Cy", "林 葵"]);
  await expectSceneOn(app, projector, "quiz_result", "QUALIFIERS");
});

test("the result waits for the question that the clock cut off, and its ranking shows the points", async () => {
  const round = await Round.create(app, "Timed", "streak", ["Gus", "Hal"], { qualifiers: 1, time_limit_minutes: 1 });
  await project(app, [round]);
  await round.score({ op: "start" });
  await round.answer(0, "o");
  await round.answer(1, "o");
  await round.answer(0, "x");
  await round.score({ op: "adjust_time", by_ms: -60_000 });
  await expectSceneOn(app, projector, "quiz_board", "TIME UP");
  // A result that was not held back would appear once the last answer is no longer highlighted, so wait for that.
  await expect.poll(() => projector.texts("[data-fresh]"), { timeout: 15_000 }).toEqual([]);
  expect(await projector.texts("[data-scene=quiz_result]")).toEqual([]);
  expect(await projector.text()).not.toContain("QUALIFIED");

  await round.score({ op: "allow_last_question" });
  await round.answer(1, "o");
  await expectSceneOn(app, projector, "quiz_result", "CHAMPION");
  await shown("rank").toEqual(["1 Hal 3pt 2○ 0×", "2 Gus 1pt 1○ 1×"]);
});

test("a projector is never sent a question that is still to come, and may not ask for one", async () => {
  const pasted = [1, 2, 3, 4].map((row) => `${row}\tRiddle-${row}\tSolution-${row}`).join("\n");
  const set = await app.desk.invoke<number>("add_question_set", { name: "Secrets", pasted });
  const round = await Round.create(app, "Guarded", "swedish10", ["Ed", "Flo"]);
  await round.score({ op: "use_questions", set, row: 1 });
  await project(app, [round]);
  await projector.sees("Guarded");

  // Records every reply that the host sends this window.
  await projector.run(() => {
    const sent: string[] = ((window as unknown as Tapped).sent = []);
    Response.prototype.json = async function () {
      sent.push(await this.text());
      return JSON.parse(sent.at(-1)!);
    };
  });
  const sentSince = async () => {
    const sent = await projector.run(() => (window as unknown as Tapped).sent.splice(0).join());
    return [...new Set(sent.match(/(Riddle|Solution)-\d/g))];
  };

  await round.score({ op: "start" });
  await round.answer(0, "o");
  await shown("answer").toEqual(["Solution-1"]);
  expect(await sentSince()).toEqual(["Riddle-1", "Solution-1"]);

  await round.score({ op: "skip_question" });
  await round.answer(1, "x");
  await shown("answer").toEqual(["Solution-3"]);
  expect((await sentSince()).filter((it) => !it.endsWith("1"))).toEqual(["Riddle-3", "Solution-3"]);

  await round.undo();
  await shown("question-number").toEqual(["2"]);
  expect(await projector.text()).not.toMatch(/(Riddle|Solution)-[234]/);
  expect((await sentSince()).filter((it) => !it.endsWith("1"))).toEqual([]);

  await expect(projector.invoke("questions", { set, slice: { offset: 0, limit: 4 } })).rejects.toThrow(/not allowed/);
});

interface Tapped {
  sent: string[];
}
