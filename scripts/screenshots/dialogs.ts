// The dialogs, tabs and scenes that the other tours miss. None of them is pictured in the docs.

import { openRound } from "../../tests/harness/quiz-round";
import { Tournament } from "../../tests/projector/tournament";
import type { Tour } from "./tour";

const guests = (count: number) => Array.from({ length: count }, (_, index) => `Guest ${index + 11}`);

export async function dialogs(tour: Tour) {
  if (!tour.isFull) return;
  await ofTheClub(tour);
  await ofTheFloor(tour);
  await ofAWaitingList(tour);
  await ofAQuiz(tour);
  await ofASitAndGo(tour);
  await ofTrouble(tour);
}

async function ofTheClub({ desk, t, visit }: Tour) {
  await visit("add-player", t("desk.players"), t("desk.add_player"));
  await visit("export-players", t("exports.open"));
  await visit("keep-template", t("desk.home"), t("desk.new_tournament"), t("settings.keep_template"));
  await visit("offers", t("settings.section_offers"));
  await desk.click(t("desk.home"));
  await desk.click(t("settings.clock_only"));
  await desk.fill(t("settings.players"), "18");
  await desk.click(t("designer.start_clock"));
  await desk.sees(t("floor.correct_counts"));
  await visit("head-count");
  await visit("head-count-correct", t("floor.correct_counts"));
}

async function ofTheFloor({ app, desk, t, visit, open }: Tour) {
  const night = await Tournament.create(app, "Friday", {
    table_size: 6,
    final_table_size: 6,
    bounty: { amount: 1000, progressive: false },
  });
  const names = guests(12);
  await night.register(names);
  await night.play({ op: "start" });
  await desk.invoke("show_game", { game: night.game });
  await visit("message", t("floor.title"), t("floor.message"));
  await visit("chip-race", t("floor.title"), t("floor.chip_race"));
  await visit("break-order", t("floor.title"), t("floor.break_order"));
  await visit("table", t("floor.manage_table", { table: t("common.table", { table: 1 }) }));
  await visit("called-clock", t("floor.title"), t("floor.call_clock"));
  for (const [name, ...controls] of [
    ["move", t("desk.action_move")],
    ["forfeit", t("desk.action_forfeit")],
    ["penalty", t("desk.more"), t("cash.action_penalize")],
    ["disqualify", t("desk.more"), t("cash.action_disqualify")],
    ["bounty", t("desk.action_bust", { place: t("common.ordinal", { number: 12 }) })],
  ]) {
    await open(names[0]);
    await desk.sees(names[0], "dialog");
    await visit(name, ...controls);
  }
  const firstTable = (await night.stillIn()).filter(({ standing }) => standing.seat?.table === 1);
  for (const entrant of firstTable.slice(0, 2)) await night.bust(entrant);
  await visit("by-blinds", t("floor.by_blinds"));
  await visit("knockouts", t("cash.title"), t("cash.part_knockouts"));
  await visit("knockout", t("cash.change_knockout", { player: firstTable[0].person.name }));
  await night.playDownTo(1);
  await visit("export-results", t("desk.tab_results"), t("exports.open"));
}

/** A tournament with a waiting list, and names that need the full fonts. */
async function ofAWaitingList({ app, desk, t, visit }: Tour) {
  const night = await Tournament.create(app, "Đêm poker · Ночь · Νύχτα", {
    ...{ table_size: 6, final_table_size: 6, max_tables: 1 },
    awards: ["Trophy", "Medal"].map((text) => ({ kind: "text", text })),
  });
  await night.register(["Nguyễn Thị Ánh", "Łukasz Żółć", "Ольга", "Ștefan", "鬱鸞", "김민준"]);
  await night.play({ op: "start" });
  await night.register(guests(2));
  await night.play({ op: "close_registration" });
  await desk.invoke("show_game", { game: night.game });
  await visit("rare-letters");
  await visit("waiting-list", t("floor.refund_some"));
  await night.playDownTo(3);
  await night.bust(...(await night.stillIn()).slice(1));
  await visit("tie", t("floor.break_tie"));
}

async function ofAQuiz({ desk, t, visit }: Tour) {
  await openRound(desk, "Paper", { format: null });
  await visit("quiz-marks", t("quiz.paste_marks"));

  const names = guests(4);
  const game = await openRound(desk, "Saturday", { qualifiers: 1 }, names);
  await visit("quiz-player", names[0]);
  await visit("quiz-join", t("quiz.tab_contest"), t("contest.join"));
  await visit("quiz-paste-questions", t("quiz.tab_questions"), t("contest.paste_set"));
  const set = await desk.invoke<number>("add_question_set", { name: "Sums", pasted: "1\tWhat is 2 and 2?\t4" });
  await desk.invoke("play", { game, command: { op: "use_questions", set, row: null } });
  await visit("quiz-edit-question", t("contest.edit_question", { number: "1" }));
  await desk.click(t("quiz.start"));
  await visit("quiz-keys", t("desk.keys"));
  await visit("quiz-host-board", t("quiz.full_screen"));
  await desk.click(t("desk.leave_full_screen"));
  await desk.click(t("quiz.end"));
  await desk.click(t("quiz.by_hand"));
  await visit("quiz-tie");
  await desk.click(t("quiz.by_hand"));
  await desk.click(names[0]);
  await desk.click("", "[type=submit]");
  await visit("quiz-replace", t("quiz.tab_results"), t("quiz.qualifier_replace"));
}

async function ofASitAndGo({ app, desk, t, shoot, visit }: Tour) {
  const night = await Tournament.sitAndGo(app, "Sit & Go");
  await night.register(guests(4));
  await desk.invoke("show_game", { game: night.game });
  await desk.sees(t("sng.spin"));
  await desk.click(t("desk.projector"));
  const projector = await app.projector();
  await app.resize(projector, "Gyoji 1", 1280, 720);
  await shoot("projector-sng-lobby", projector);
  await night.play({ op: "spin" });
  await shoot("projector-sng-roulette", projector);
  await desk.control(t("sng.give_turn"));
  await night.play({ op: "turn", seat: 1 });
  await shoot("projector-sng-play", projector, 2000);
  await visit("sng-settings", t("desk.tab_settings"));
  await night.playDownTo(1);
  await shoot("projector-sng-result", projector, 5000);
  await desk.click(t("desk.home"));
  await desk.click(t("sng.ratings"));
  await desk.click(t("desk.projector"));
  await shoot("projector-ratings", projector, 2000);
}

/** This comes last, since it leaves the desk broken. */
async function ofTrouble({ desk, t, shoot }: Tour) {
  await desk.click(t("desk.home"));
  await desk.click(t("backups.title"));
  await desk.run(() => {
    const answered = window.fetch.bind(window);
    window.fetch = (url, init) => (String(url).endsWith("/back_up") ? new Promise(() => {}) : answered(url, init));
  });
  await desk.click(t("backups.back_up"));
  await desk.control(t("desk.call_off"));
  await shoot("long-work");
  await desk.run(() => location.reload());
  await desk.control(t("backups.title"));
  await desk.run(() => {
    const create = document.createElement.bind(document);
    document.createElement = (tag: string) => (tag === "table" ? ({} as never) : create(tag));
  });
  await desk.click(t("backups.title"));
  await desk.sees(t("desk.crashed"));
  await shoot("crashed");
}
