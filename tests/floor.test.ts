// The floor's work at the desk.

import { expect, test } from "vitest";
import type { Page, Settings, TableView } from "../ui/src/bindings";
import type { PokerCommand, TournamentTemplate } from "../ui/src/kit/gameTypes";
import { Director, names, NEEDS, NOTICE } from "./harness/director";

test("a short table halts and is filled by the blinds, hands are played one at a time, and heads are counted", async () => {
  const { app, desk } = await Director.launch();
  const [{ settings: usual }] = await desk.invoke<TournamentTemplate[]>("templates");
  const settings: Settings = { ...usual, currency: "JPY", buy_in: 1000, table_size: 6, final_table_size: 6 };
  const game = await desk.invoke<number>("create_tournament", { name: "Friday", settings });
  const play = (command: PokerCommand) => desk.invoke("play", { game, command });

  await desk.invoke("register_list", { game, list: names(12).join("\n"), despiteOtherGames: false });
  await play({ op: "start" });
  await play({ op: "name_table", table: 2, name: "Feature" });
  const { rows } = await desk.invoke<Page<TableView>>("tables", { game, slice: { offset: 0, limit: 2 } });
  const at = (table: number, seat: number) => rows[table - 1].seats[seat - 1].occupant!.player;
  const players = [1, 3, 5].map((seat) => ({ player: at(2, seat).id, stack: null }));
  await play({ op: "eliminate", players });
  await desk.invoke("show_game", { game });

  await desk.sees("3 short", "section[aria-label=Feature]");
  await desk.click("Projector");
  const projector = await app.projector();
  await projector.sees("Feature");
  expect(await projector.texts("[data-testid=halt]")).toEqual([]);
  await desk.click("Tell the room", NEEDS);
  await projector.sees("Stop play: Feature", "[data-testid=halt]");
  await desk.click("By the blinds");
  await desk.click("Table 1, seat 6");
  await desk.click("Feature, seat 4");
  await desk.sees(`${at(1, 1).name} to move to Feature, seat 5`, NOTICE);
  await desk.click("Confirm", NEEDS);
  await desk.sees("Nothing at the moment", NEEDS);

  await desk.click("Floor");
  await desk.click("Start hand-for-hand");
  await desk.sees("Hand 1", "[aria-label=Hand-for-hand]");
  await desk.press(" ");
  await desk.press("F4");
  await desk.sees("Hand 2", "[aria-label=Hand-for-hand]");
  await desk.press("F2");
  await desk.click("Stop", "[aria-label='Clock called']");
  await desk.sees("Called clock stopped", NOTICE);

  await desk.invoke("show_game", { game: await desk.invoke("start_clock", { name: "Quick", settings, players: 20 }) });
  await desk.sees("One out");
  await desk.press("x");
  await desk.press("e");
  await desk.sees("20 / 21", "aside");
  await desk.click("Correct the counts");
  await desk.fill("Entries", "19");
  await desk.press("Enter");
  await desk.sees("18 / 19", "aside");
  expect(await desk.texts("[aria-label=Results] td:last-child")).toEqual(["¥8,600", "¥4,700", "¥3,400", "¥2,300"]);
});
