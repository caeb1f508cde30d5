// A night with rebuys and bounties, from the designer to the cash sheet.

import { Tournament } from "../../tests/projector/tournament";
import type { Page, SeatedPerson } from "../../ui/src/bindings";
import type { Tour } from "./tour";

const NIGHTS = {
  en: { name: "Saturday Bounty", currency: "USD", unit: 1000, message: "Dinner is served in the lounge" },
  ja: { name: "土曜バウンティ", currency: "JPY", unit: 500, message: "ラウンジで夕食をご用意しています" },
} as const;

export async function cardRoom({ app, desk, language, t, shoot, shootSheet, visit, open }: Tour) {
  const { name, currency, unit, message } = NIGHTS[language];

  // Borrow the demo night's made-up names.
  await desk.click(t("desk.card_demo"));
  await desk.sees(t("desk.needs"));
  const seated = await desk.invoke<Page<SeatedPerson>>("seat_list", { game: 1, slice: { offset: 0, limit: 20 } });
  await desk.click(t("desk.home"));
  await visit("clock-only", t("settings.clock_only"));
  await desk.click(t("desk.new_tournament"));
  await desk.fill(t("settings.buy_in"), "50");
  await visit("fees", t("settings.section_fees"), t("settings.bounty_progressive"));
  await visit("designer", t("settings.section_fees"), t("settings.structure"), t("designer.open"));
  await desk.click(t("desk.home"));

  const offer = { price: 5 * unit, fee: 0, chips: 20_000, limit: 1, after_level: 0, through_break: false };
  const night = await Tournament.create(app, name, {
    currency,
    buy_in: 5 * unit,
    fee: unit,
    guarantee: 120 * unit,
    table_size: 6,
    final_table_size: 6,
    max_tables: 3,
    bounty: { amount: 2 * unit, progressive: true },
    rebuy: { ...offer, through_level: 4 },
    add_on: { ...offer, price: 3 * unit, through_level: 4 },
  });
  await night.register(seated.rows.map(({ person }) => person.name));
  await night.play(
    { op: "draw_seats" },
    { op: "start" },
    { op: "go_to_period", period: 2 },
    { op: "adjust_time", by_ms: -200_000 },
  );
  await desk.invoke("show_game", { game: night.game });
  await desk.click(t("desk.projector"));
  const projector = await app.projector();
  await app.resize(projector, "Gyoji 1", 1280, 720);
  await night.play({ op: "set_message", text: message });
  await shoot("alternates");
  await visit("floor-menu", t("floor.title"));
  const atTables = async () => (await night.stillIn()).filter(({ standing }) => standing.seat);
  const [{ person: buyer }] = await atTables();
  await open(buyer.name);
  await desk.sees(buyer.name, "dialog");
  await shoot("rebuy");
  await desk.press("1");
  await shoot("projector-card-room", projector, 4000);

  const playDownTo = async (left: number) => {
    while ((await night.stillIn()).length > left) {
      const [{ person: winner }, ...others] = await atTables();
      const players = [{ player: others.at(-1)!.person.id, stack: null, by: [winner.id] }];
      await night.play({ op: "eliminate", players });
      await night.play({ op: "confirm_moves" });
    }
  };
  await playDownTo(12);
  await night.play({ op: "set_message", text: null }, { op: "go_to_period", period: 11 });
  await playDownTo(5);
  await night.play({ op: "start_hand_for_hand" });
  await shoot("hand-for-hand");
  await shoot("projector-hand-for-hand", projector, 4000);
  await playDownTo(4);
  await night.play({ op: "end_hand_for_hand" });

  await desk.click(t("floor.title"));
  await desk.click(t("floor.deal"));
  const stacks = [280_000, 170_000, 110_000, 60_000];
  for (const [index, { person }] of (await night.stillIn()).entries())
    await desk.fill(t("deal.stack_of", { name: person.name }), String(stacks[index]));
  await shoot("deal");
  await shoot("projector-deal", projector);
  await desk.click(t("deal.accept_method", { method: t("deal.icm") }));
  await shoot("dealt");
  await visit("deal-made", t("deal.made_by", { method: t("deal.icm") }));
  await visit("cash", t("cash.title"));
  await visit("accounts", t("cash.part_accounts"));
  await shootSheet("sheet-cash", { kind: "game", game: night.game, sheet: "cash" });
}
