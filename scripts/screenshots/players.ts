// The club's list and a regular's page, after a few weeks of games.

import { resolve } from "node:path";
import { createSitAndGo } from "../../tests/harness/sit-and-go";
import type { Member, Page, PlayerDetails } from "../../ui/src/bindings";
import type { RoundTemplate, TournamentTemplate } from "../../ui/src/kit/gameTypes";
import { LONG_NAMES } from "./tour";
import type { Tour } from "./tour";

const CLUBS = {
  en: {
    night: "Friday Deepstack",
    price: { currency: "USD", buy_in: 2000 },
    regular: {
      name: "Ada Okafor",
      affiliation: "Harbour Club",
      note: "Deals on Tuesdays.",
      tags: ["member", "dealer"],
    },
    misspelt: "Ada Okafer",
    others: ["Mateo Rossi", "Hana Novak", "Jonas Berg", "Priya Nair", "Tom Whelan", "Lena Fischer"],
  },
  ja: {
    night: "金曜ディープスタック",
    price: { currency: "JPY", buy_in: 3000 },
    regular: { name: "髙橋 葵", reading: "たかはし あおい", affiliation: "港クラブ", tags: ["会員", "ディーラー"] },
    misspelt: "高橋 葵",
    others: ["佐藤 蓮", "鈴木 陽菜", "田中 湊", "伊藤 結衣", "渡辺 樹", "山本 凛"],
  },
};
/** How many players the regular outlasted on each night. */
const OUTLASTED = [2, 6, 0, 5, 3, 6, 1, 5];

export async function players({ desk, language, t, isFull, shoot, visit }: Tour) {
  const { night, price, regular, misspelt, others } = CLUBS[language];
  const play = (game: number, command: object) => desk.invoke("play", { game, command, despiteOtherGames: true });
  async function playOut(game: number, worstFirst: number[]) {
    await play(game, { op: "register_list", players: worstFirst });
    await play(game, { op: "start" });
    for (const player of worstFirst.slice(0, -1)) {
      await play(game, { op: "eliminate", players: [{ player }] });
    }
  }

  await visit("players-empty", t("desk.players"));
  const names = [misspelt, ...others, ...(isFull ? [LONG_NAMES[language]] : [])];
  const blank: PlayerDetails = { name: "", reading: "", affiliation: "", note: "", tags: [] };
  for (const details of [regular, ...names.map((name) => ({ name }))]) {
    await desk.invoke("add_player", { details: { ...blank, ...details } });
  }
  const { rows } = await desk.invoke<Page<Member>>("members", { query: "", slice: { offset: 0, limit: 20 } });
  const idOf = (name: string) => rows.find(({ person }) => person.name === name)!.person.id;
  const [ada, duplicate, field] = [idOf(regular.name), idOf(misspelt), others.map(idOf)];

  const [{ settings }] = await desk.invoke<TournamentTemplate[]>("templates");
  for (const [index, outlasted] of OUTLASTED.entries()) {
    const name = `${night} ${index + 1}`;
    const game = await desk.invoke<number>("create_tournament", { name, settings: { ...settings, ...price } });
    await playOut(game, field.toSpliced(outlasted, 0, index === 1 ? duplicate : ada));
  }
  if (isFull) {
    for (const outlasted of [3, 1, 3, 2]) {
      const game = await createSitAndGo(desk, "Sit & Go", { buy_in: 1000, rated: true });
      await playOut(game, field.slice(0, 3).toSpliced(outlasted, 0, ada));
    }
    const [{ settings }] = await desk.invoke<RoundTemplate[]>("quiz_templates");
    const game = await desk.invoke<number>("create_quiz", { name: "Quiz", settings });
    const answer = { op: "correct", player: ada };
    for (const command of [{ op: "register_list", players: [ada, field[0]] }, { op: "start" }, answer, { op: "end" }]) {
      await desk.invoke("play", { game, command });
    }
    await desk.invoke("set_player_picture", { player: ada, file: resolve("icons/icon.png") });
  }
  await shoot("players-list");

  await desk.click(regular.name);
  await desk.click(t("players.merge"));
  await desk.type(misspelt.slice(-1));
  await shoot("player-merge-find");
  await desk.fill(t("players.merge_find", { name: regular.name }), misspelt);
  await desk.click(misspelt);
  await shoot("player-merge");
  await desk.click(t("players.merge_action"));
  await desk.click(t("desk.dismiss"));
  await shoot("player-tournaments");
  await visit("player-ledger", t("players.ledger"));
  if (!isFull) return;

  await visit("player-sit-and-gos", t("players.sit_and_gos"));
  await visit("player-quiz", t("players.quiz"));
  await desk.click(t("players.merge"));
  await desk.type(others[0]);
  await visit("player-merge-refused", others[0], t("players.merge_action"));
  await desk.click(t("players.erase"));
  await shoot("player-erase");
  await desk.click(t("players.erase_action"));
  await desk.sees(t("players.was_erased"));
  await visit("player-erased", t("players.tournaments"));
  await desk.click(t("players.back"));
  await visit("player-new-archived", LONG_NAMES[language], t("players.archive"));
  await visit("players-archived", t("players.back"), t("players.archived"));
}
