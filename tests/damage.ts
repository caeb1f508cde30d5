// A finished night whose record has a page zeroed, as a failing disk leaves it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { App } from "./harness/app";

const PAGE_BYTES = 4096;
/** The guests register in one command, whose row of the record fills three pages. */
const GUESTS = 150;

/** Plays the club's first game to its end and backs it up. The app must be closed. */
export function playLongNight(app: App, name: string) {
  const guests = Array.from({ length: GUESTS }, (_, index) => index + 1);
  const list = join(app.folder, "guests.csv");
  writeFileSync(list, ["Name", ...guests.map((guest) => `Guest ${guest}`)].join("\n"));
  app.cli(["new", "mtt", name, "--settings", JSON.stringify({ buy_in: 100, max_players: GUESTS })]);
  app.cli(["players", "import", list, "--into", "1"]);
  const busts = guests.slice(1).map((player) => ({ op: "eliminate", players: [{ player }] }));
  app.cli(["run", "1"], [{ op: "start" }, ...busts]);
  app.cli(["backups", "make"]);
}

const ON_THE_PAGE = {
  /** SQLite's own integrity check does not notice the loss of this page. */
  registration: `"registered","player":${GUESTS},`,
  /** Without this page, the club does not open. */
  finish: `"event":"finished"`,
};

export function zeroPage(app: App, page: keyof typeof ON_THE_PAGE) {
  const file = join(app.data, "gyoji.sqlite");
  const bytes = readFileSync(file);
  const at = bytes.lastIndexOf(ON_THE_PAGE[page]);
  if (at < 0) throw new Error(`The ${page} is not in the file`);
  const start = at - (at % PAGE_BYTES);
  writeFileSync(file, bytes.fill(0, start, start + PAGE_BYTES));
}
