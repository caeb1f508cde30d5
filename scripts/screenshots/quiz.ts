// A contest from its written paper, through groups, to the final.

import { openRound } from "../../tests/harness/quiz-round";
import type { AppWindow } from "../../tests/harness/window";
import { project } from "../../tests/projector/tournament";
import type { Contest, QuizCommand, QuizSettings } from "../../ui/src/bindings";
import type { RoundTemplate } from "../../ui/src/kit/gameTypes";
import { LONG_NAMES } from "./tour";
import type { Tour } from "./tour";

const CONTESTS = {
  en: {
    name: "Winter Open",
    paper: "Paper",
    given: "Ada Mateo Hana Jonas Priya Tom".split(" "),
    family: "Okafor Rossi Novak Berg Nair Whelan Fischer Takeda Almeida Moreau".split(" "),
    question: (number: number) => `What is ${number} times ${number + 6}, less the number of sides of a hexagon?`,
  },
  ja: {
    name: "冬のオープン",
    paper: "ペーパー",
    given: "葵 蓮 陽菜 湊 結衣 大和".split(" "),
    family: "髙橋 佐藤 鈴木 田中 伊藤 渡辺 山﨑 齋藤 長谷川 小林".split(" "),
    question: (number: number) => `${number}に${number + 6}を掛け、六角形の辺の数を引くといくつでしょう？`,
  },
};
/** By seat: o is a correct answer and x a miss. */
const ANSWERS = ["oooooooooo", "xooxooooo", "oooxoooooo", "ooxoxooox", "o", "xoo", "", "oooo"];

export async function quiz(tour: Tour) {
  const { app, desk, language, t, shoot, shootSheet, visit } = tour;
  const { name, paper, given, family, question } = CONTESTS[language];
  const contestOf = (game: number) => desk.invoke<Contest>("contest_of", { game });
  const score = (game: number, command: QuizCommand) => desk.invoke("play", { game, command });
  async function answer(game: number, answers: string[]) {
    const { players } = (await contestOf(game)).rounds.find(({ id }) => id === game)!.listing;
    for (let turn = 0; turn < 12; turn++) {
      for (const [seat, mark] of answers.map((marks) => marks.at(turn)).entries()) {
        const verdict = mark === "o" ? "correct" : "wrong";
        if (mark) await score(game, { op: verdict, player: players[seat] });
      }
    }
  }

  await visit("quiz-new", t("desk.new_quiz"));
  await desk.click(t("desk.home"));
  const settings: Partial<QuizSettings> = { format: null, qualifiers: 36 };
  const first = await openRound(desk, paper, settings);
  await desk.invoke("join_contest", { game: first, contest: { kind: "new", name } });
  await shoot("quiz-paper-empty");
  const people = Array.from({ length: 60 }, (_, index) => {
    const parts = [given[(index + Math.floor(index / 30)) % 6], family[index % 10]];
    return tour.isFull && index === 5 ? LONG_NAMES[language] : (language === "ja" ? parts.reverse() : parts).join(" ");
  });
  await desk.invoke("paste_marks", {
    game: first,
    pasted: people.map((it, index) => `${it}\t${90 - index}`).join("\n"),
  });
  await desk.click(t("desk.projector"));
  const projector = await app.projector();
  await app.resize(projector, "Gyoji 1", 1280, 720);
  await shoot("quiz-paper");
  await desk.click(t("quiz.end"));
  await desk.fill(t("quiz.reveal_band"), "12");
  for (let band = 0; band < 2; band++) await score(first, { op: "reveal", count: 12, from: "top" });
  await shoot("quiz-reveal");
  await shoot("quiz-board-reveal", projector);
  await desk.click(t("quiz.reveal_rest"));
  await shoot("quiz-board-paper", projector);
  await desk.click(t("contest.next_round"));
  await shoot("quiz-next-round");
  await desk.choose(t("contest.dealing"), "courses");
  await shoot("quiz-courses");
  await desk.choose(t("contest.dealing"), "snake");
  await desk.click(t("contest.create_round"));
  await desk.sees(t("quiz.start"));
  await shoot("quiz-lobby");
  await shoot("quiz-board-line-up", projector);

  const [group, ...others] = (await contestOf(first)).rounds.slice(1).map(({ id }) => id);
  const rows = Array.from({ length: 200 }, (_, index) => index + 1).map((it) => [it, question(it), it * (it + 6) - 6]);
  const set = await desk.invoke<number>("add_question_set", {
    name,
    pasted: rows.map((it) => it.join("\t")).join("\n"),
  });
  await score(group, { op: "use_questions", set, row: null });
  await desk.click(t("quiz.start"));
  await desk.sees(t("quiz.through"));
  await answer(group, ANSWERS);
  await shoot("quiz-scores");
  await shoot("quiz-board", projector, 4500);
  await desk.click(t("quiz.tab_answers"));
  await shoot("quiz-answers");
  await desk.run(() => [...document.querySelectorAll<HTMLElement>("main tbody button")].at(-1)?.click());
  await visit("quiz-correction", t("quiz.wrong"));
  await visit("quiz-questions", t("quiz.tab_questions"));
  await visit("quiz-settings", t("quiz.tab_settings"));
  await desk.click(t("quiz.end"));
  await visit("quiz-results", t("quiz.tab_results"));
  await shoot("quiz-board-result", projector);
  await shootSheet("quiz-ranking", { kind: "game", game: group, sheet: "results" });
  await shootSheet("quiz-score-sheet", { kind: "game", game: group, sheet: "score_sheet" });

  for (const other of others) {
    await score(other, { op: "start" });
    await answer(other, ["ooo", "oo", "oooo", "", "o"]);
    await score(other, { op: "end" });
  }
  await desk.click(t("contest.next_round"));
  await desk.click(t("contest.create_round"));
  await desk.sees(t("quiz.start"));
  await visit("quiz-contest", t("quiz.tab_contest"));
  await shootSheet("quiz-whole-contest", { kind: "game", game: group, sheet: "contest" });
  await visit("quiz-home", t("desk.home"));
  if (tour.isFull) await closeCalls(tour, projector, set);
}

/** Estimates, shared questions, a question that the clock cuts off, and places that differ from the ranks. */
async function closeCalls(
  { app, desk, language, t, exact, shoot, shootSheet, visit }: Tour,
  projector: AppWindow,
  set: number,
) {
  const { paper, given, family } = CONTESTS[language];
  const clubs = language === "ja" ? ["東雲高校", "若葉クイズ会"] : ["North", "South"];
  const score = (game: number, command: QuizCommand) => desk.invoke("play", { game, command });
  const first = await openRound(desk, paper, { format: null });
  await project(app, [{ game: first }]);
  await desk.click(t("quiz.paste_marks"));
  const rows = family
    .slice(0, 8)
    .map((name, index) => [`${name} ${given[index % 6]}`, clubs[index % 2], 40 - (index >> 1), 3700.5 + 25 * index]);
  const header = language === "ja" ? ["氏名", "所属", "得点", "近似値"] : ["Name", "Club", "Score", "Estimate"];
  await desk.type([header, ...rows].map((row) => row.join("\t")).join("\n"));
  await desk.sees(t("settings.tie_break_target"), "dialog");
  await shoot("quiz-true-figure");
  await desk.fill(t("settings.tie_break_target"), exact(3776.12));
  await desk.click(t("quiz.enter_marks"));
  await visit("quiz-estimates", t("quiz.end"));
  await desk.click(t("quiz.reveal_rest"));
  await shoot("quiz-board-estimates", projector);

  const { settings } = (await desk.invoke<RoundTemplate[]>("quiz_templates")).find(
    (it) => it.settings.format === "streak",
  )!;
  const shared = { ...settings, qualifiers: 2, time_limit_minutes: 1, share_questions: true };
  const next = {
    name: "2R",
    settings: shared,
    sources: [first],
    take: "qualifiers",
    groups: 2,
    head_starts: [],
    dealing: "snake",
    labels: [],
    courses: [],
    preferences: [],
  };
  await desk.invoke("create_next_round", { next });
  const { id: group, listing } = (await desk.invoke<Contest>("contest_of", { game: first })).rounds[1];
  await score(group, { op: "use_questions", set, row: null });
  await score(group, { op: "start" });
  for (const word of "0o 0o 0x 0x 1o 2o 3x".split(" ")) {
    const verdict = word.endsWith("o") ? "correct" : "wrong";
    await score(group, { op: verdict, player: listing.players[Number(word[0])] });
  }
  await score(group, { op: "adjust_time", by_ms: -60_000 });
  await shoot("quiz-time-up");
  await shoot("quiz-board-time-up", projector, 2500);
  await desk.click(t("quiz.show_result"));
  await visit("quiz-places", t("quiz.tab_results"));
  await shoot("quiz-board-places", projector);
  await shootSheet("quiz-ranking-places", { kind: "game", game: group, sheet: "results" });
  await score(first, { op: "change_qualifiers", add: null, remove: listing.players[0] });
  await visit("quiz-used-rows", t("quiz.tab_questions"));
}
