// A festival: an event with flights and mystery bounties, a bracket, a mixed game, and a projector that takes turns.

import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { AppWindow } from "../../tests/harness/window";
import { project, Tournament } from "../../tests/projector/tournament";
import type { Period, RotationPage, Settings } from "../../ui/src/bindings";
import type { Tour } from "./tour";

const WORDS = {
  en: {
    given: "Amara Ben Chloe Dev Elif Femi Greta Hugo Ines Jonas Kaito Lena Mateo Nadia Omar Priya Quinn Rosa Sven Tess",
    family:
      "Okafor Whitlock Marsh Patel Demir Adeyemi Lind Moreau Costa Weber Mori Novak Ruiz Haddad Aziz Nair Doyle Vidal Berg Lowe",
    event: "Harbour Main Event",
    bracket: "Heads-up Cup",
    mixed: "Mixed Games",
    games: ["Hold’em", "Razz"],
    dinner: "Dinner",
    rules: "One player to a hand\nNo phones while you hold cards\nKeep your largest chips in front",
  },
  ja: {
    given: "花 蓮 葵 陸 結衣 大和 美咲 翔 凛 悠真 彩 健 愛 誠 舞 亮 恵 学 楓 航",
    family: "佐藤 鈴木 高橋 田中 伊藤 渡辺 山本 中村 小林 加藤 吉田 山田 山口 松本 井上 木村 林 清水 森 池田",
    event: "港メインイベント",
    bracket: "ヘッズアップ杯",
    mixed: "ミックスゲーム",
    games: ["ホールデム", "ラズ"],
    dinner: "夕食休憩",
    rules: "ハンド中の相談は禁止です\nハンド中は携帯電話を使えません\n高額チップは手前に置いてください",
  },
};

export async function festival(tour: Tour) {
  const { app, desk, language } = tour;
  const [given, family] = [WORDS[language].given.split(" "), WORDS[language].family.split(" ")];
  const names = Array.from({ length: 400 }, (_, index) => {
    const parts = [given[index % 20], family[(index + Math.floor(index / 20)) % 20]];
    return (language === "ja" ? parts.reverse() : parts).join(" ");
  });
  await desk.invoke("open_projector", { game: null });
  const wall = await app.projector();
  await app.resize(wall, "Gyoji 1", 1280, 720);
  await flights(tour, wall, names);
  await bracket(tour, wall, names.slice(20, 34));
  await mixedGame(tour, wall, names);
}

/** The docs' pictures wait until the projector has announced so many busts. */
const announced = ({ isFull }: Tour, busts: number) => (isFull ? undefined : 6200 * busts);

async function show({ app, desk }: Tour, game: Tournament) {
  await desk.invoke("show_game", { game: game.game });
  await project(app, [game]);
}

async function flights(tour: Tour, wall: AppWindow, names: string[]) {
  const { app, desk, language, t, shoot, shootSheet, visit } = tour;
  const settings: Partial<Settings> = {
    currency: language === "ja" ? "JPY" : "GBP",
    buy_in: 30_000,
    bounty: { amount: 10_000, progressive: false },
    mystery_bounty: { kind: "day", day: 2 },
    day_ends: { kind: "at_share", share: 3500 },
    best_stack_forward: { smaller_bag_pays: 60_000 },
  };
  const event = await Tournament.create(app, WORDS[language].event, settings);
  await desk.invoke("set_game_logo", { game: event.game, file: resolve("icons/icon.png") });
  await show(tour, event);
  await visit("festival-add-flight", t("floor.title"), t("floor.flights_hint"));

  for (const [letter, field] of [
    ["A", names.slice(0, 20)],
    ["B", names.slice(20, 40)],
  ] as const) {
    const flight = await event.addFlight(t("festival.flight_example", { letter }));
    await flight.register(field);
    await flight.play({ op: "draw_seats" }, { op: "start" }, { op: "close_registration" });
    await flight.play({ op: "go_to_level", level: 10 }, { op: "adjust_time", by_ms: -200_000 });
    await flight.playDownTo(7);
    await flight.play({ op: "confirm_moves" });
    await show(tour, flight);
    const players = (await flight.stillIn()).map(({ person }, nth) => ({
      player: person.id,
      stack: 25_000 + 20_200 * nth + (letter === "B" ? 100 : 0),
    }));
    if (letter === "B") {
      await shoot("festival-flight");
      await shoot("festival-wall-flight", wall);
      await flight.play({ op: "count_chips", players });
      await visit("festival-bag", t("floor.bag"));
    }
    await flight.play({ op: "bag", players });
  }
  await shoot("festival-bagged");
  await show(tour, event);
  await shoot("festival-event");
  await shoot("festival-wall-bags", wall);
  await visit("festival-cash", t("cash.title"));

  await event.play({ op: "draw_seats" }, { op: "start" });
  await shootSheet("festival-bag-tags", { kind: "game", game: event.game, sheet: "bag_tags" });
  await shootSheet("festival-counts", { kind: "game", game: event.game, sheet: "counts_by_chips" });
  await visit("festival-envelopes", t("floor.title"), t("floor.envelopes_hint"));
  const [winner, ...others] = await event.stillIn();
  const knockOut = (nth: number) =>
    event.play(
      { op: "eliminate", players: [{ player: others[nth].person.id, by: [winner.person.id] }] },
      { op: "confirm_moves" },
    );
  await knockOut(0);
  await visit("festival-drum", t("festival.from_drum"));
  const { left } = await desk.invoke<{ left: { amount: number }[] }>("envelopes", { game: event.game });
  await event.play({ op: "open_envelope", amount: left[0].amount });

  await shoot("festival-wall-envelopes", wall);
  await wall.sees("0", "[data-testid=envelope]");
  await shoot("festival-wall-reveal", wall, 1200);

  await desk.invoke("play", { game: event.game + 1, command: { op: "void", player: 20 }, despiteOtherGames: true });
  await knockOut(1);
  await visit("festival-flagged", t("desk.tab_results"));
  await event.play({ op: "cancel" });
}

async function bracket(tour: Tour, wall: AppWindow, names: string[]) {
  const { app, desk, language, t, shoot } = tour;
  const cup = await Tournament.create(app, WORDS[language].bracket, {
    shootout: true,
    table_size: 2,
    seeded_bracket: true,
  });
  await cup.register(names);
  await cup.play({ op: "draw_seats" }, { op: "start" }, { op: "adjust_time", by_ms: -60_000 }, { op: "pause" });
  const playMatches = async (count: number) => {
    const seated = await cup.stillIn();
    const losers = seated.filter(({ standing: { seat } }) => seat?.seat === 2).slice(0, count);
    for (const loser of losers) await cup.bust(loser);
  };
  await playMatches(8);
  await show(tour, cup);
  await shoot("festival-round");
  await desk.click(t("festival.next_round"));
  await desk.untilIdle();
  await playMatches(2);
  await shoot("festival-wall-bracket", wall, announced(tour, 8));
  await desk.click(t("desk.tab_settings"), "nav");
  await desk.click(t("settings.section_field"), "summary");
  await shoot("festival-shootout-settings");
  await cup.play({ op: "cancel" });

  const tables = await Tournament.create(app, t("settings.shootout"), { shootout: true, table_size: 4 });
  await tables.register(names);
  await tables.play({ op: "draw_seats" }, { op: "start" }, { op: "pause" });
  await tables.bust((await tables.stillIn())[0]);
  await show(tour, tables);
  await shoot("festival-wall-tables", wall);
  await tables.play({ op: "cancel" });
}

async function mixedGame(tour: Tour, wall: AppWindow, names: string[]) {
  const { app, desk, language, t, shoot, shootSheet, visit } = tour;
  const { mixed, games, dinner, rules } = WORDS[language];
  const limits = (bet: number) => ({ small_bet: bet, big_bet: 2 * bet });
  const structure: Period[] = [1, 2, 4].flatMap((times): Period[] => [
    {
      kind: "level",
      minutes: 20,
      small_blind: 100 * times,
      big_blind: 200 * times,
      limits: limits(200 * times),
      game: games[0],
    },
    {
      kind: "level",
      minutes: 20,
      small_blind: 0,
      big_blind: 0,
      ante: 50 * times,
      bring_in: 100 * times,
      limits: limits(200 * times),
      game: games[1],
    },
    ...(times === 1 ? [{ kind: "break" as const, minutes: 45, name: dinner }] : []),
  ]);
  const colours = [
    [25, "green"],
    [100, "black"],
    [500, "purple"],
    [1000, "yellow"],
    [5000, "orange"],
  ] as const;
  const chip_set = colours.map(([value, colour]) => ({ value, colour, count: 5000 }));
  const night = await Tournament.create(app, mixed, { structure, chip_set, max_players: 400, balancing: false });
  await night.register(names);
  await night.play({ op: "draw_seats" }, { op: "start" }, { op: "go_to_level", level: 2 }, { op: "pause" });
  for (const entrant of (await night.stillIn()).filter(({ standing }) => standing.seat?.table === 17).slice(0, 3))
    await night.bust(entrant);
  await show(tour, night);
  await shoot("festival-compact");
  await shootSheet("festival-structure", { kind: "game", game: night.game, sheet: "structure" });
  await desk.click(t("desk.tab_settings"), "nav");
  await desk.click(t("settings.structure"), "summary");
  await desk.fill(t("festival.rotation"), games.join(", "));
  await desk.run(() => document.activeElement?.scrollIntoView({ block: "end" }));
  await shoot("festival-levels");

  for (const figure of ["total_chips", "time_of_day"]) await desk.invoke("show_figure", { figure, shown: true });
  await desk.invoke("add_sponsors", { files: [resolve("icons/icon.png")] });
  await desk.invoke("set_house_rules", { text: rules });
  await shoot("festival-wall-mixed", wall, announced(tour, 3));

  const pages: [RotationPage, string][] = [
    ["prizes", "ranked"],
    ["sponsors", "sponsor"],
    ["house_rules", "house-rule"],
  ];
  for (const [page, testId] of pages) {
    const projector = { id: 1, games: [night.game], monitor: null, shows_seats: false, shows_leaderboard: false };
    await desk.invoke("set_projector", { projector: { ...projector, rotation: { pages: [page], seconds: 4 } } });
    const isUp = () => wall.run((testId) => document.querySelector(`[data-testid=${testId}]`) !== null, testId);
    while (await isUp()) await sleep(100);
    while (!(await isUp())) await sleep(100);
    await shoot(`festival-wall-${page}`, wall, 300);
  }
  await visit("festival-projectors", t("desk.projector"));
  await desk.invoke("show_game", { game: null });
  await shoot("festival-home");
  await desk.click(t("branding.title"));
  await desk.click(t("festival.evening"), "summary");
  await desk.run(() => document.querySelector("details")?.scrollIntoView({ block: "end" }));
  await shoot("festival-look");
}
