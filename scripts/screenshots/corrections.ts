// What the desk asks when money or the clock is about to go wrong.

import type { Member, Page, Settings } from "../../ui/src/bindings";
import type { PokerCommand, TournamentTemplate } from "../../ui/src/kit/gameTypes";
import type { Tour } from "./tour";

const NAMES = {
  en: ["Tom", "Sal", "Uma", "Vic", "Wes", "Yara", "Zed", "Ana"],
  ja: ["高橋", "佐藤", "鈴木", "田中", "伊藤", "渡辺", "山本", "中村"],
};

export async function corrections({ app, desk, language, t, isFull, shoot, visit, open }: Tour) {
  if (!isFull) return;
  const [tom = "", sal = "", uma = ""] = NAMES[language];
  const [standard] = await desk.invoke<TournamentTemplate[]>("templates");

  async function start(changes: Partial<Settings>) {
    const settings = { ...standard?.settings, buy_in: 2000, currency: "USD", ...changes };
    const game = await desk.invoke<number>("create_tournament", { name: "Friday", settings });
    const terms = { game, despiteOtherGames: true };
    const play = (command: PokerCommand) => desk.invoke("play", { ...terms, command, despiteOpenEntries: true });
    await desk.invoke("register_list", { ...terms, list: NAMES[language].join("\n") });
    await play({ op: "start" });
    await desk.invoke("show_game", { game });
    return play;
  }
  async function idOf(query: string) {
    const { rows } = await desk.invoke<Page<Member>>("members", { query, slice: { offset: 0, limit: 1 } });
    return rows[0]?.person.id ?? 0;
  }

  await desk.click(t("desk.new_tournament"));
  await desk.click(t("settings.section_fees"));
  await desk.fill(t("settings.fee"), "2");
  await desk.click(t("settings.section_fees"));
  await desk.click(t("settings.template_turbo"));
  await visit("edits-kept", t("settings.payouts"));
  await desk.click(t("desk.home"));

  let play = await start({ bounty: { amount: 500, progressive: false }, table_size: 4 });
  await open("Newcomer");
  await visit("late-entry");
  for (const name of [sal, uma]) {
    const players = [{ player: await idOf(name), stack: null, by: [await idOf(tom)] }];
    await play({ op: "eliminate", players });
  }
  await open(sal);
  await desk.click(t("desk.action_correct_finish"));
  await desk.type(tom);
  await desk.press("Enter");
  await visit("correct-bounties");

  await desk.click(t("desk.tab_settings"));
  await desk.fill(t("settings.buy_in"), "25");
  await desk.press("Enter");
  await visit("price-question");

  await desk.click(t("desk.projector"));
  const projector = await app.projector();
  await play({ op: "confirm_moves" });
  await play({ op: "go_to_period", period: 5 });
  await play({ op: "adjust_time", by_ms: -19 * 60_000 });
  await play({ op: "start_hand_for_hand" });
  await play({ op: "next_hand" });
  await shoot("break-is-due");
  await shoot("projector-break-is-due", projector);
  await play({ op: "cancel" });

  play = await start({ satellite: { kind: "seats", seats: 7 }, max_reentries: 1, fee: 200 });
  await open(tom);
  await desk.sees(tom, "dialog");
  await desk.press("Enter");
  await visit("satellite-ends");
  await play({ op: "eliminate", players: [{ player: await idOf(tom) }] });
  await open(tom);
  await visit("reopen");
  await open(sal);
  await visit("correct-winner", t("desk.action_correct_winner"));
  await visit("prices-after-the-finish", t("desk.tab_settings"));
  await visit("shared-first", t("desk.home"));
}
