// Memory after 5,000 commands and a twelve-hour structure run fast, against after the first 500.

import { setTimeout as sleep } from "node:timers/promises";
import type { Command, Period } from "../../ui/src/bindings";
import { nightOf, printTable, usageOf } from "./shared";

const [PLAYERS, COMMANDS, FIRST] = [1300, 5000, 500];
const SETTLING_SECONDS = 45;

const level = (number: number) => ({ kind: "level", minutes: 20, small_blind: 100 * number, big_blind: 200 * number });
const structure = Array.from({ length: 36 }, (_, row) =>
  row % 6 === 4 ? { kind: "break", minutes: 20 } : { ...level(row + 1), ante: 0 },
) as Period[];
const { app, night } = await nightOf(PLAYERS, { structure });

const rows = [];
for (let player = 1, done = 0; done < COMMANDS; player++) {
  const commands: Command[] = [
    { op: "count_chips", counts: [{ player, stack: 1000 }] },
    { op: "eliminate", players: [{ player, stack: null }], button: null },
    { op: "confirm_moves" },
    player % 35 === 0
      ? { op: "go_to_period", period: player / 35 }
      : { op: "set_away", player: player + 1, away: true },
  ];
  await night.play(...commands);
  done += commands.length;
  if (done !== FIRST && done !== COMMANDS) continue;
  await sleep(SETTLING_SECONDS * 1000);
  rows.push({ done, ...usageOf(app.process) });
}
printTable(
  ["Commands", "Memory, MiB", "Against the first"],
  rows.map(({ done, mebibytes }) => [`${done}`, mebibytes, mebibytes / rows[0].mebibytes]),
);
await app.close();
