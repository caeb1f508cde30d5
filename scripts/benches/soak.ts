// Memory after 5,000 commands and a twelve-hour structure run fast, compared with after the first 500.

import { setTimeout as sleep } from "node:timers/promises";
import type { Period } from "../../ui/src/bindings";
import type { PokerCommand } from "../../ui/src/kit/gameTypes";
import { nightOf, printTable, usageOf } from "./shared";

const [PLAYERS, COMMANDS, FIRST] = [1300, 5000, 500];
const SETTLING_SECONDS = 45;

const level = (number: number) => ({ kind: "level", minutes: 20, small_blind: 100 * number, big_blind: 200 * number });
const structure = Array.from({ length: 36 }, (_, row) =>
  row % 6 === 4 ? { kind: "break", minutes: 20 } : { ...level(row + 1), ante: 0 },
) as Period[];
const { app, night, projector } = await nightOf(PLAYERS, { structure });

const commands = Array.from({ length: COMMANDS / 4 }, (_, index) => index + 1).flatMap((player): PokerCommand[] => [
  { op: "count_chips", players: [{ player, stack: 1000 }] },
  { op: "eliminate", players: [{ player }] },
  { op: "confirm_moves" },
  player % 35 === 0 ? { op: "go_to_period", period: player / 35 } : { op: "away", player: player + 1 },
]);

/**
 * Sends the commands from within the page, since WebKit keeps the text of each script that a driver sends. It waits a
 * frame after each, so that each is drawn.
 */
function playInTurn(game: number, commands: string) {
  const { invoke } = (window as unknown as Tauri).__TAURI_INTERNALS__;
  const play = async () => {
    for (const command of JSON.parse(commands) as PokerCommand[]) {
      await invoke("play", { game, command, despiteOtherGames: true });
      await new Promise(requestAnimationFrame);
    }
  };
  delete document.body.dataset.played;
  play().then(
    () => (document.body.dataset.played = "all"),
    (refusal: unknown) => (document.body.dataset.played = JSON.stringify(refusal)),
  );
}

interface Tauri {
  __TAURI_INTERNALS__: { invoke: (command: string, args: object) => Promise<unknown> };
}

const rows: { done: number; mebibytes: number }[] = [];
for (let done = FIRST; done <= COMMANDS; done += FIRST) {
  await app.desk.run(playInTurn, night.game, JSON.stringify(commands.slice(done - FIRST, done)));
  let played;
  while (!(played = await app.desk.run(() => document.body.dataset.played))) await sleep(2000);
  if (played !== "all") throw new Error(played);
  await projector.sees(`${(PLAYERS - done / 4).toLocaleString("en")} / `);
  if (done !== FIRST && done !== COMMANDS) continue;
  await sleep(SETTLING_SECONDS * 1000);
  rows.push({ done, ...usageOf(app.process) });
}
printTable(
  ["Commands", "Memory, MiB", "Against the first"],
  rows.map(({ done, mebibytes }) => [`${done}`, mebibytes, mebibytes / rows[0].mebibytes]),
);
await app.close();
