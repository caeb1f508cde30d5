// A league that moves in from another program, and plays a night by its own rules.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeSave } from "../../tests/harness/saves";
import { Tournament } from "../../tests/projector/tournament";
import type { Page, SeatedPerson, Settings } from "../../ui/src/bindings";
import type { Tour } from "./tour";

const WORDS = {
  en: {
    league: "Harbour League",
    night: "Friday",
    pot: "Final’s pot",
    staff: "Staff",
    half: "Half stack",
    reason: "Opening balance",
  },
  ja: {
    league: "港リーグ",
    night: "金曜トーナメント",
    pot: "決勝の積立",
    staff: "スタッフ",
    half: "ハーフ",
    reason: "前期からの繰越",
  },
};
const WEEKS = 5;
const FORMULA = "sqrt(players * buy_in^2 / spent) / (place + 1) + knockouts / 2";

export async function league(tour: Tour) {
  const { desk, t } = tour;
  // Borrow the demo night's made-up names.
  await desk.click(t("desk.card_demo"));
  await desk.sees(t("desk.needs"));
  const seated = await desk.invoke<Page<SeatedPerson>>("seat_list", { game: 1, slice: { offset: 0, limit: 10 } });
  const names = seated.rows.map(({ person }) => person.name);
  await desk.click(t("desk.home"));

  await moveIn(tour, names);
  await setPoints(tour, names);
  await playNight(tour, names);

  await desk.click(t("desk.home"));
  await tour.shoot("league-standings");
  await tour.visit("league-scores", names[0]);
  await desk.invoke("set_projector", {
    projector: { id: 1, games: [], season: 1, monitor: null, shows_seats: false, shows_leaderboard: false },
  });
  await tour.shoot("league-projector-season", await tour.app.projector());
  await tour.shootSheet("league-sheet-season", { kind: "season", season: 1 });
}

async function moveIn({ app, desk, language, t, shoot, visit }: Tour, names: string[]) {
  const { league, night } = WORDS[language];
  const paths = Array.from({ length: WEEKS + 1 }, (_, week) => join(app.folder, `${night} ${week + 1}.tdt`));
  for (let week = 0; week < WEEKS; week++) {
    const order = names.map((_, index) => names[(index * [1, 3, 7, 9][week % 4] + week) % names.length]);
    writeSave(paths[week], { title: `${night} ${week + 1}`, league, week, names: order });
  }
  writeFileSync(paths[WEEKS], "{V: ");

  await desk.click(t("seasons.title"));
  await visit("nights-source", t("past_nights.open"));
  await desk.run((paths) => dispatchEvent(new CustomEvent("files-dropped", { detail: paths })), paths);
  await desk.sees(t("past_nights.import", { count: WEEKS }), "dialog");
  await shoot("nights");
  for (const tab of ["people", "left_out"] as const) {
    await desk.click(t(`past_nights.tab_${tab}`), "nav");
    await shoot(`nights-${tab}`);
  }
  await desk.click(t("past_nights.import", { count: WEEKS }));
}

async function setPoints({ desk, language, t, shoot, visit }: Tour, names: string[]) {
  await desk.click(t("seasons.tab_settings"), "nav");
  await desk.click(t("seasons.takes_mtt"));
  await desk.click(t("seasons.formula_custom"));
  await desk.sees(t("league.formula_help"));
  await desk.fill(t("league.expression"), FORMULA.replace("spent", "spnet"));
  await shoot("formula-mistake");
  await desk.fill(t("league.expression"), FORMULA);
  await shoot("formula");

  await desk.click(t("seasons.tab_games"), "nav");
  await desk.fill(t("league.weight_of", { name: `${WORDS[language].night} ${WEEKS}` }), "2");
  await desk.press("Enter");
  await shoot("league-games");
  await visit("league-no-adjustments", t("seasons.tab_adjustments"));
  await desk.click(t("league.adjust"));
  await desk.fill(t("league.find_player"), names[0]);
  await shoot("league-adjust-who");
  await desk.press("Enter");
  await desk.fill(t("seasons.points"), "12.5");
  await desk.fill(t("league.reason"), WORDS[language].reason);
  await shoot("league-adjust");
  await visit("league-adjustments", t("league.record_adjustment"));
}

async function playNight({ app, desk, language, t, isFull, shoot, shootSheet, visit, open }: Tour, names: string[]) {
  const words = WORDS[language];
  const offer = { fee: 0, limit: 1, after_level: 0, through_level: 4, through_break: true };
  const settings: Partial<Settings> = {
    currency: language === "ja" ? "JPY" : "USD",
    buy_in: 2000,
    fee: 200,
    table_size: 10,
    final_table_size: 10,
    count_knockouts: true,
    rebuy: { ...offer, price: 2000, chips: 20_000 },
    entry_kinds: [{ name: words.half, price: 1000, fee: 200, chips: 10_000 }],
    add_on_kinds: [{ ...offer, name: t("league.dealers_add_on"), price: 300, chips: 2000, for_staff: true }],
    deductions: [
      { name: words.pot, basis: { kind: "percent", share: 1000 }, season: 1 },
      { name: words.staff, basis: { kind: "per_entry", amount: 100 }, season: null },
    ],
    side_prizes: [{ name: t("league.high_hand"), amount: 1000 }],
    payouts: { kind: "amounts", amounts: [10_000, 5000] },
  };
  const night = await Tournament.create(app, `${words.night} ${WEEKS + 1}`, settings);
  await night.register(names.slice(1));
  await desk.invoke("show_game", { game: night.game });
  await desk.fill(t("desk.search"), names[0]);
  await desk.click(words.half);
  await shoot("league-entry-kind");
  await desk.click(names[0]);
  await night.play({ op: "draw_seats" }, { op: "start" });
  await desk.click(t("desk.projector"));
  const projector = await app.projector();
  await app.resize(projector, "Gyoji 1", 1280, 720);
  await open(names[1]);
  await visit("league-player");
  await night.play({ op: "add_on_for_all", kind: 1 });
  await visit("league-floor", t("floor.title"));
  await visit("league-bonus", t("floor.title"), t("floor.bonus_for_all"));
  await visit("league-side-prizes", t("floor.title"), t("floor.side_prizes"));
  await shoot("league-projector", projector);

  await desk.click(t("desk.tab_settings"), "nav");
  const show = async (name: string, control: string) => {
    await desk.run((it: HTMLElement) => it.scrollIntoView({ block: "end" }), (await desk.control(control)) as never);
    await shoot(name);
  };
  const sections = [
    ["entry", "settings.section_entry", "league.add_entry_kind"],
    ["deductions", "settings.section_fees", "league.add_deduction"],
    ["add-ons", "settings.section_offers", "settings.add_on_through"],
    ["prizes", "settings.payouts", "league.add_side_prize"],
  ] as const;
  for (const [name, section, last] of sections) {
    await desk.click(t(section), "summary");
    await show(`league-${name}`, t(last));
    if (name !== "prizes") await desk.click(t(section), "summary");
  }
  if (isFull) {
    await desk.click(t("league.paste_grid"));
    await desk.fill(t("league.pasted_cells"), "2-6\t100\n7-12\t65\t35\n13+\t50\t30\t20");
    await shoot("league-paste");
    await desk.click(t("league.use_grid"));
    await show("league-table", t("league.add_table_row"));
    await night.undo();
  }

  await desk.click(t("league.pay_as_typed"), `[aria-label='${t("desk.needs")}']`);
  const [winner, ...others] = await night.stillIn();
  for (const { person } of others)
    await night.play({ op: "eliminate", players: [{ player: person.id, by: [winner.person.id] }] });
  await night.play({ op: "give_side_prize", prize: 1, players: [others[2].person.id] });
  await visit("league-results", t("desk.tab_results"));
  await visit("league-run-again", t("league.run_again"));
  await visit("league-cash", t("cash.title"));
  await desk.click(t("desk.tab_settings"), "nav");
  await visit("league-corrections", t("league.corrections"));
  for (const sheet of ["cash", "structure", "results", "receipts"] as const)
    await shootSheet(`league-sheet-${sheet}`, { kind: "game", game: night.game, sheet });
}
