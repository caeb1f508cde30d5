// Sharing: the desk's screen for it, a TV, a player's phone and a floor phone, through all three games.

import { pairingCode } from "../../tests/harness/network";
import { Round } from "../../tests/projector/round";
import { Tournament } from "../../tests/projector/tournament";
import type { DeskFrame, Page, SeatedPerson, Update } from "../../ui/src/bindings";
import { LONG_NAMES } from "./tour";
import type { Tour } from "./tour";

const WORDS = {
  en: { night: "Friday Deepstack", spin: "Spin 1", quiz: "Winter Open", tv: "Bar TV", phone: "Floor 1" },
  ja: { night: "金曜トーナメント", spin: "スピン 1", quiz: "冬のオープン", tv: "バーのテレビ", phone: "フロア1" },
};
const REBUY = {
  price: 3000,
  fee: 0,
  chips: 20_000,
  limit: null,
  after_level: 0,
  through_level: 4,
  through_break: false,
};

export async function sharing({ app, desk, language, tag, t, isFull, shoot, shootSheet, visit }: Tour) {
  const [words, links] = [WORDS[language], await app.links()];
  // Borrow the demo night's made-up names.
  await desk.click(t("desk.card_demo"));
  await desk.sees(t("desk.needs"));
  const seated = await desk.invoke<Page<SeatedPerson>>("seat_list", { game: 1, slice: { offset: 0, limit: 18 } });
  const names = [
    ...seated.rows.map(({ person }) => person.name),
    isFull ? LONG_NAMES[language] : seated.rows[0].person.name + " 2",
  ];
  await desk.invoke("delete_game", { game: 1 });
  await desk.invoke("create_season", { name: words.quiz, takes: { mtt: true, sng: false, quiz: false } });
  const night = await Tournament.create(app, words.night, { rebuy: REBUY, count_knockouts: true });
  await night.register(names);
  await night.play({ op: "draw_seats" });

  await desk.click(t("sharing.title_on"));
  await visit("sharing-off", t("sharing.turn_off"));
  await desk.click(t("sharing.turn_on"));
  await desk.sees(links.players);
  const tv = await app.browse(links.screens, "tv", tag);
  await tv.sees(t("sharing.screen_number", { number: 1 }));
  await shoot("tv-waiting", tv);
  await desk.click(words.night);
  await desk.fill(t("sharing.screen_name"), words.tv);
  await desk.press("Enter");
  await tv.sees(names[0]);
  await shoot("tv-seats", tv);
  await shootSheet("sheet-cards-with-code", { kind: "game", game: night.game, sheet: "seat_cards" });
  await shootSheet("sheet-receipts-with-code", { kind: "game", game: night.game, sheet: "receipts" });
  await night.play({ op: "start" });

  await desk.click(t("sharing.pair_floor"));
  await desk.sees(t("sharing.fingerprint"));
  await shoot("pairing");
  const floor = await app.browse(`${links.staff}#${await pairingCode(desk)}`, isFull ? "small" : "phone", tag);
  await floor.fill(t("phone.device_name"), words.phone);
  await shoot("floor-pairing", floor);
  await floor.click(t("phone.ask"));
  await desk.sees(t("sharing.pair_check"));
  await shoot("floor-awaiting", floor);
  await shoot("approving");
  await desk.click(t("sharing.approve"));

  const entrants = await night.stillIn();
  const lastTable = entrants.filter(({ standing }) => standing.seat?.table === 3);
  const [me, out] = [lastTable[0].person.name, lastTable[1].person.name];
  const player = await app.browse(links.players, isFull ? "small" : "phone", tag);
  await player.sees(words.night);
  await shoot("player-first", player);
  await player.click(t("phone.pick"));
  await player.sees(me);
  await shoot("player-names", player);
  await player.click(me);
  await player.sees(t("common.table_label"));
  await shoot("player-seat", player);
  await shoot("sharing");

  await floor.sees(t("phone.tab_tables"));
  await shoot("floor-tables", floor);
  await floor.click(t("common.table", { table: 3 }));
  await floor.sees(out);
  await shoot("floor-table", floor);
  await floor.click(out, "main");
  await floor.click(me);
  await shoot("floor-player", floor);
  await floor.click(t("phone.bust", { name: out }));
  await player.sees(t("phone.you_move"));
  await shoot("player-move", player);
  await player.click(t("phone.got_it"));
  for (const tab of ["needs", "clock"] as const) {
    await floor.click(t(`phone.tab_${tab}`), "nav");
    await shoot(`floor-${tab}`, floor);
  }
  for (const tab of ["seats", "structure", "prizes", "standings"] as const) {
    await player.click(t(`phone.tab_${tab}`), "nav");
    await shoot(`player-${tab}`, player);
  }

  const spin = await Tournament.sitAndGo(app, words.spin, 500);
  await spin.register(names.slice(-4));
  await spin.play({ op: "start" }, { op: "turn", seat: 2 });
  const round = await Round.create(app, words.quiz, "swedish10", names.slice(-8));
  await round.score({ op: "start" });
  for (const [seat, marks] of ["oooooooooo", "ooxo", "o", "oooooxxxx", "ooo"].entries())
    await round.answer(seat, marks);
  await player.click(t("phone.all_games"));
  await shoot("player-games", player);
  await player.click(words.quiz);
  await player.sees("LOSE");
  await shoot("player-quiz", player);
  for (const [name, { game }] of Object.entries({ "sit-and-go": spin, quiz: round })) {
    await floor.choose(t("phone.game"), String(game));
    await floor.sees(names.at(-1)!, "main");
    await shoot(`floor-${name}`, floor);
  }

  const [{ screen }] = (await desk.invoke<Update<DeskFrame>>("watch_desk")).frame!.screens;
  const show = (layout: string, games: number[]) =>
    desk.invoke("set_screen", { screen: { ...screen, layout, plays_sounds: true, shows: { ...screen.shows, games } } });
  await show("full", [round.game]);
  await tv.sees(words.quiz);
  await shoot("tv-quiz", tv);
  await show("stream", [night.game, spin.game, round.game]);
  await tv.sees(words.spin);
  await shoot("tv-stream", tv);

  await desk.invoke("show_game", { game: night.game });
  await visit("record-with-devices", t("desk.tab_record"));
  await visit("projectors-with-screens", t("desk.projectors_open", { count: 1 }));
  await desk.invoke("renew_players_key");
  await player.sees(t("phone.key_withdrawn"));
  await shoot("player-shut-out", player);
}
