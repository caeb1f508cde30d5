// Memory after 5,000 commands, compared with after the first 500: in a twelve-hour tournament run fast, and in a quiz.

import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../../tests/harness/app";
import type { AppWindow } from "../../tests/harness/window";
import { Round } from "../../tests/projector/round";
import type { Period, QuizCommand } from "../../ui/src/bindings";
import type { PokerCommand } from "../../ui/src/kit/gameTypes";
import { mixedNames, nightOf, printTable, usageOf } from "./shared";

const [COMMANDS, FIRST] = [5000, 500];
const SETTLING_SECONDS = 45;

interface Night {
  app: App;
  projector: AppWindow;
  game: number;
  commands: (PokerCommand | QuizCommand)[];
  /** What the projector shows after this many commands. */
  shownAfter: (done: number) => string;
}

async function tournament(): Promise<Night> {
  const players = 1300;
  const level = (number: number) => ({
    kind: "level",
    minutes: 20,
    small_blind: 100 * number,
    big_blind: 200 * number,
  });
  const structure = Array.from({ length: 36 }, (_, row) =>
    row % 6 === 4 ? { kind: "break", minutes: 20 } : { ...level(row + 1), ante: 0 },
  ) as Period[];
  const { app, night, projector } = await nightOf(players, { structure });
  const commands = Array.from({ length: COMMANDS / 4 }, (_, index) => index + 1).flatMap((player): PokerCommand[] => [
    { op: "count_chips", players: [{ player, stack: 1000 }] },
    { op: "eliminate", players: [{ player }] },
    { op: "confirm_moves" },
    player % 35 === 0 ? { op: "go_to_period", period: player / 35 } : { op: "away", player: player + 1 },
  ]);
  const shownAfter = (done: number) => `${(players - done / 4).toLocaleString("en")} / `;
  return { app, projector, game: night.game, commands, shownAfter };
}

async function quiz(): Promise<Night> {
  const app = await new App().start();
  const outOfReach = { win_point: 1000, lose_point: 1000 };
  const round = await Round.create(app, "Final", "swedish10", mixedNames(12), outOfReach);
  await round.score({ op: "start" });
  await app.desk.invoke("show_game", { game: round.game });
  await app.desk.click("Projector");
  const commands = Array.from({ length: COMMANDS }, (_, index): QuizCommand => {
    const player = round.players[index % round.players.length];
    return index % 5 === 4 ? { op: "through" } : { op: index % 5 === 3 ? "wrong" : "correct", player };
  });
  const shownAfter = (done: number) => (done + 1).toLocaleString("en");
  return { app, projector: await app.projector(), game: round.game, commands, shownAfter };
}

/**
 * Sends the commands from within the page, since WebKit keeps the text of each script that a driver sends. It waits a
 * frame after each, so that each is drawn.
 */
function playInTurn(game: number, commands: string) {
  const { invoke } = (window as unknown as Tauri).__TAURI_INTERNALS__;
  const play = async () => {
    for (const command of JSON.parse(commands) as Night["commands"]) {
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

/** Forces no garbage collection: after one that finds nothing, WebKit stops its timer for the next, and memory rises. */
async function soak(name: string, { app, projector, game, commands, shownAfter }: Night) {
  const readings: { done: number; mebibytes: number }[] = [];
  for (let done = FIRST; done <= COMMANDS; done += FIRST) {
    await app.desk.run(playInTurn, game, JSON.stringify(commands.slice(done - FIRST, done)));
    let played;
    while (!(played = await app.desk.run(() => document.body.dataset.played))) await sleep(2000);
    if (played !== "all") throw new Error(played);
    await projector.sees(shownAfter(done));
    if (done !== FIRST && done !== COMMANDS) continue;

    await sleep(SETTLING_SECONDS * 1000);
    readings.push({ done, mebibytes: usageOf(app.process).mebibytes });
  }
  printTable(
    [name, "Memory, MiB", "Against the first"],
    readings.map(({ done, mebibytes }) => [`${done} commands`, mebibytes, mebibytes / readings[0].mebibytes]),
  );
  await app.close();
}

await soak("Tournament", await tournament());
await soak("Quiz", await quiz());
