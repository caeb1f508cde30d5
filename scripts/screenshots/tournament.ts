// From the first start to a tournament's printed results.

import { LONG_NAMES } from "./tour";
import type { Tour } from "./tour";

const NIGHTS = {
  en: { name: "Friday Deepstack", buyIn: "50" },
  ja: { name: "金曜ディープスタック", buyIn: "3000" },
};

export async function tournament(tour: Tour) {
  const { app, desk, language, t, shoot, shootSheet, visit, open } = tour;
  const night = NIGHTS[language];

  await shoot("first-start");

  // Borrow the demo night's made-up names.
  await desk.click(t("desk.card_demo"));
  await desk.sees(t("desk.needs"));
  const everyone = { offset: 0, limit: 100 };
  const seatList = async (game: number) =>
    (await desk.invoke<{ rows: Seated[] }>("seat_list", { game, slice: everyone })).rows;
  const names = (await seatList(1)).map(({ person }) => person.name);
  await shoot("demo");
  await desk.click(t("desk.home"));

  await desk.click(t("desk.new_tournament"));
  await desk.click(t("settings.template_card_room"));
  await desk.fill(t("settings.name"), night.name);
  await desk.fill(t("settings.buy_in"), night.buyIn);
  await shoot("new");
  await desk.click(t("settings.section_field"));
  await desk.fill(t("settings.table_size"), "6");
  await visit("new-start", t("settings.section_entry"), t("settings.start_by_hand"), t("settings.start_at_time"));
  await desk.click(t("settings.start_by_hand"), "[role=group]");
  await desk.click(t("desk.create"));
  await desk.sees(t("desk.nobody_yet"));
  await shoot("registration-empty");

  const game = 2;
  const play = (command: object) => desk.invoke("play", { game, command });
  const bust = ({ person }: Seated) => play({ op: "eliminate", players: [{ player: person.id }] });
  const crossed = names
    .slice(0, 12)
    .map((name, index) => `${name.split(" ")[0]} ${names.at(-1 - index)!.split(" ")[1]}`);
  await desk.click(t("desk.paste_list"));
  await desk.fill(
    t("desk.list_names"),
    [...new Set([...names, ...crossed]), ...(tour.isFull ? [LONG_NAMES[language]] : [])].join("\n"),
  );
  await shoot("list");
  await desk.click("", "[type=submit]");
  await desk.click(t("desk.projector"));
  const projector = await app.projector();
  await app.resize(projector, "Gyoji 1", 1280, 720);
  await desk.fill(t("desk.search"), names[0].slice(0, 2));
  await shoot("registration");
  await desk.press("Escape");
  await shoot("projector-waiting", projector);
  await visit("seats-drawn", t("desk.draw_seats"));
  await shoot("projector-seats", projector);
  await desk.click(t("desk.start"));
  await play({ op: "go_to_period", period: 2 });
  await play({ op: "adjust_time", by_ms: -200_000 });
  // Wait for the colour that marks a new level to fade.
  await projector.sees(night.name, "[data-phase]:not([data-phase=fresh])");

  const atTable = async (table: number) => (await seatList(game)).filter(({ seat }) => seat.table === table);
  const tables = await Promise.all([1, 2, 3, 4, 5, 6].map(atTable));
  const [first, second] = tables.toSorted((one, other) => one.length - other.length)[0];
  await play({ op: "away", player: tables[0].at(-1)!.person.id });
  await open(first.person.name);
  await shoot("player");
  await desk.press("Enter");
  await shoot("floor");
  await shoot("projector-clock", projector);
  await visit("overrule", t("desk.change_move", { player: "" }).trim());
  await open(second.person.name);
  await visit("hand", t("desk.same_hand"));
  await visit("chips", t("desk.chip_counts"));
  await visit("set-clock", t("common.level", { level: 3 }));
  await visit("print", t("desk.print"));
  await visit("projectors", t("desk.projectors"));
  await visit("keys", t("desk.keys"));
  await visit("preferences", t("desk.preferences"));
  await visit("host-clock", t("desk.full_screen"));
  await desk.press("Escape");
  await visit("settings", t("desk.tab_settings"), t("settings.structure"));
  await visit("settings-prizes", t("settings.structure"), t("settings.payouts_tiers"), t("settings.payouts_shares"));
  await desk.click(t("desk.tab_floor"));

  const playDownTo = async (left: number) => {
    for (const player of (await seatList(game)).slice(left)) await bust(player);
  };
  await playDownTo(6);
  await shoot("final-table-drawn");
  await play({ op: "close_registration" });
  await play({ op: "confirm_moves" });
  await playDownTo(3);
  await tour.setTheme("light");
  await shoot("final-table-light");
  await tour.setTheme("dark");
  await visit("home", t("desk.home"));
  await visit("players", t("desk.players"));
  await desk.click(t("desk.home"));
  await desk.click(night.name);
  await playDownTo(1);
  await shoot("results");
  await shoot("projector-podium", projector, 5000);

  const [, runnerUp, , fourth] = await desk.texts("tbody button");
  await desk.click(fourth);
  await desk.click(t("desk.action_correct_finish"));
  await desk.fill(t("desk.correct_who"), runnerUp);
  await desk.press("Enter");
  await visit("correct");
  await visit("record", t("desk.tab_record"));
  await visit("ledger", t("cash.title"), t("desk.tab_ledger"));

  await shootSheet("sheet-results", { kind: "game", game, sheet: "results" });
}

interface Seated {
  person: { id: number; name: string };
  seat: { table: number };
}
