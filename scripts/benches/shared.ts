// What the benchmarks of the built app have in common.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { App } from "../../tests/harness/app";
import { Tournament } from "../../tests/projector/tournament";

export const median = (values: number[]) => values.toSorted((one, other) => one - other)[values.length >> 1];

export function printTable(head: string[], rows: (string | number)[][]) {
  const cell = (value: string | number) => (typeof value === "number" ? value.toFixed(2) : value);
  for (const row of [head, head.map(() => "--:"), ...rows]) console.log(`| ${row.map(cell).join(" | ")} |`);
}

/** Half of them are Japanese. */
export const mixedNames = (count: number) =>
  Array.from({ length: count }, (_, index) => `${index % 2 ? "Player" : "選手"} ${index + 1}`);

/** A tournament in play, on the desk and on a projector. */
export async function nightOf(players: number, changes = {}) {
  const app = await new App().start();
  const night = await Tournament.create(app, "Main event", { max_players: players, ...changes });
  await night.register(mixedNames(players));
  await night.play({ op: "draw_seats" }, { op: "start" });
  await app.desk.invoke("show_game", { game: night.game });
  await app.desk.click("Projector");
  return { app, night, projector: await app.projector() };
}

/** The memory and processor time of a process and the webviews that it has started. */
export function usageOf(process: number) {
  const children = execFileSync("pgrep", ["--parent", `${process}`], { encoding: "utf8" }).match(/\d+/g) ?? [];
  let [mebibytes, seconds] = [0, 0];
  for (const id of [process, ...children]) {
    mebibytes += Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))![1]) / 1024;
    const [user, system] = readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
    seconds += (Number(user) + Number(system)) / 100;
  }
  return { mebibytes, seconds };
}
