// The rule editor, and the rounds that have more than a row of tiles: panels, written answers, sets and teams.

import { openHall } from "./quiz-hall";
import type { Tour } from "./tour";

export async function quizRules(tour: Tour) {
  const { desk, t, shoot, shootSheet, visit } = tour;
  const { projector, open } = await openHall(tour);
  async function shootBoth(name: string, settle?: number) {
    await shoot(`desk-${name}`);
    await shoot(`board-${name}`, projector, settle);
  }
  async function started(template: string, count: number) {
    const round = await open(template, count);
    await round.play({ op: "start" });
    return round;
  }

  await desk.click(t("desk.new_quiz"));
  await desk.click(t("settings.more_templates"));
  await shoot("rule-templates");
  await desk.click(t("formats.backstream"));
  await desk.click(t("settings.fewer_templates"));
  await desk.click(t("rule_editor.section"));
  await desk.fill(t("settings.rule_correct"), "2");
  await desk.click(t("rule_editor.try"));
  await desk.click(t("quiz.wrong_for", { player: "B" }));
  await desk.run(() => document.querySelector("details[open]")?.scrollIntoView());
  await shoot("rule-editor");
  await desk.click(t("desk.home"));

  const panels = await started("attack25", 4);
  await panels.score("Ao 13 Bo 14 Ao 15 Co 8 Do 18 Co 23 Bo 12 Ao");
  await shootBoth("attack25");

  const written = await started("board", 8);
  await written.play({ op: "written", buzzer: written.players[0], correct: written.players.slice(1, 4) });
  await desk.sees(t("quiz.score_written"));
  await desk.press("2");
  await desk.press("Shift", "2");
  await shootBoth("written");
  await desk.click(t("quiz.written", { count: 3 }), `[aria-label="${t("quiz.recent")}"]`);
  await visit("desk-written-appeal");

  const race = await started("time_race", 9);
  await race.score("Ao*4 Bo*4 Co Hx Ix -");
  await shootBoth("time-race");
  await race.play({ op: "end_set" });
  await shootBoth("play-off");
  await desk.click(t("quiz.tab_settings"));
  await desk.click(t("rule_editor.section_sets"));
  await shoot("rule-sets");

  const final = await started("first_to_three", 3);
  await final.score("Ao*7");
  await final.play({ op: "next_set" });
  await final.score("Cx*3 Ao*2 Bo*6 Bx -");
  await shootBoth("sets");
  await desk.run(() => document.querySelector<HTMLElement>("main li button")?.click());
  await visit("desk-by-hand");

  const relay = await started("relay", 12);
  await relay.score("Ao*3 Bo Fx Fo*2 Kx -");
  await shootBoth("relay");

  const aql = await started("aql", 10);
  await aql.score("Ao*2 Bo*2 Co Do*3 Eo Fo Go*2 Hx*2 Io -");
  await shootBoth("aql");
  await aql.score("Co");
  await shoot("board-aql-result", projector, 4500);
  await shootSheet("sheet-aql", { kind: "game", game: aql.game, sheet: "results" });
}
