// A Sit & Go from its lobby to the ratings, after an evening of others.

import { createSitAndGo } from "../../tests/harness/sit-and-go";
import type { Entrant, Page } from "../../ui/src/bindings";
import type { PokerCommand } from "../../ui/src/kit/gameTypes";
import { LONG_NAMES } from "./tour";
import type { Tour } from "./tour";

const EVENINGS = {
  en: {
    name: "Friday Sit & Go",
    price: { currency: "USD", buy_in: 2000 },
    players: ["Ada Okafor", "Mateo Rossi", "Hana Novak", "Jonas Berg", "Priya Nair", "Tom Whelan", "Lena Fischer"],
  },
  ja: {
    name: "金曜 Sit & Go",
    price: { currency: "JPY", buy_in: 100_000 },
    players: ["髙橋 葵", "佐藤 蓮", "鈴木 陽菜", "田中 湊", "伊藤 結衣", "渡辺 樹", "山本 凛"],
  },
} as const;
const EARLIER_GAMES = 12;

export async function sitAndGo(tour: Tour) {
  const { desk, language, t, shoot, visit, open } = tour;
  const { name, price, players: regulars } = EVENINGS[language];
  const players = tour.isFull ? [regulars[0], LONG_NAMES[language], ...regulars.slice(2)] : regulars;
  const create = (name: string, call_seconds = 60) =>
    createSitAndGo(desk, name, { ...price, rated: true, chip_scale: 25, call_seconds });
  const play = (game: number, command: PokerCommand) => desk.invoke("play", { game, command, despiteOtherGames: true });
  const join = (game: number, names: readonly string[]) =>
    desk.invoke("register_list", { game, list: names.join("\n"), despiteOtherGames: true });
  async function bust(game: number, names: readonly string[]) {
    const slice = { offset: 0, limit: 4 };
    const { rows } = await desk.invoke<Page<Entrant>>("entrants", { game, order: "place", slice });
    for (const name of names) {
      const player = rows.find(({ person }) => person.name === name)!.person.id;
      await play(game, { op: "eliminate", players: [{ player }] });
    }
  }

  await visit("sng-ratings-empty", t("sng.ratings"));
  await visit("sng-history-empty", t("sng.history"));
  await desk.click(t("desk.home"));
  await desk.click(t("desk.new_sit_and_go"));
  await desk.fill(t("settings.buy_in"), "100");
  await shoot("sng-new");
  await desk.click(t("settings.multipliers"));
  await desk.click(t("settings.try_million"));
  await desk.sees(t("settings.trial_legend"));
  await shoot("sng-editor");
  await visit("sng-constants", t("settings.multipliers"), t("settings.time_bank"), t("settings.is_unrated"));
  await desk.click(t("desk.home"));
  for (let round = 1; round <= EARLIER_GAMES; round++) {
    const game = await create(`${name} ${round}`);
    const others = [0, 1, 2].map((index) => players[1 + ((round + index * 2) % 6)]);
    const worstFirst = others.toSpliced([3, 2, 3, 0, 3, 1][round % 6], 0, players[0]);
    await join(game, worstFirst);
    await play(game, { op: "start" });
    await bust(game, worstFirst.slice(0, 3));
  }

  const unfilled = await create(`${name} ${EARLIER_GAMES + 2}`, 10);
  await play(unfilled, { op: "call_for_players" });
  const game = await create(`${name} ${EARLIER_GAMES + 1}`);
  await desk.invoke("show_game", { game });
  await shoot("sng-lobby-empty");
  await join(game, players.slice(0, 3));
  await desk.click(t("sng.call"));
  await shoot("sng-lobby");
  await open(players[3]);
  await shoot("sng-lobby-full");
  await desk.click(t("sng.spin"));
  await shoot("sng-spinning", desk, 2000);
  await desk.sees("×", "[data-testid=multiplier]");
  await shoot("sng-reel");
  await desk.control(t("sng.give_turn"));
  for (const key of ["1", "2", "3", "4", "1", "2"]) await desk.press(key);
  await shoot("sng-table", desk, 6000);
  await desk.press("0");
  await open(players[2]);
  await desk.click(t("desk.action_mark_away"));
  await bust(game, [players[3]]);
  await desk.click("", `[title="${t("sng.give_turn_to", { player: players[2] })}"]`);
  await shoot("sng-fold");
  await visit("sng-keys", t("desk.keys"));
  await visit("sng-host-clock", t("desk.full_screen"));
  await desk.press("Escape");
  await visit("sng-home", t("desk.home"));
  await desk.invoke("show_game", { game: unfilled });
  await shoot("sng-call-ran-out");
  await desk.invoke("show_game", { game });

  await open(players[1]);
  await desk.click(t("desk.same_hand"));
  await desk.click(players[2]);
  for (const player of players.slice(1, 3)) await desk.fill(t("desk.stack_of", { player }), "500");
  await shoot("sng-hand");
  await desk.press("Enter");
  await shoot("sng-button");
  await desk.click(t("sng.seat", { seat: 1 }));
  await shoot("sng-results");
  await visit("sng-print", t("desk.print"));
  await visit("sng-ledger", t("desk.tab_ledger"));

  await desk.click(t("desk.home"));
  await visit("sng-ratings", t("sng.ratings"));
  await visit("sng-scale", t("sng.scale"));
  await visit("sng-history", t("sng.history"));
}
