// Several devices play one seeded random night at once, while answers are dropped and the app is killed.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import type { CashSheet, FloorFrame, Page, RecordLine, Update } from "../ui/src/bindings";
import { App } from "./harness/app";
import { ask, pair, reply } from "./harness/network";
import type { Client } from "./harness/network";
import { until } from "./harness/processes";
import { Tournament } from "./projector/tournament";

const [PLAYERS, DEVICES, STEPS, KILLS, PRICE] = [60, 4, 90, 3, 1000];

/** Park and Miller's generator. */
const random = (seed: number) => (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;

test.each([1, 2])("nothing is applied twice and nothing acknowledged is lost (seed %i)", async (seed) => {
  const app = new App({ shares: true });
  onTestFinished(() => app.close());
  const links = await (await app.start()).links();
  const rebuy = {
    price: PRICE,
    fee: 0,
    chips: 500,
    limit: null,
    after_level: 0,
    through_level: 9,
    through_break: false,
  };
  const night = await Tournament.create(app, "Friday", { buy_in: PRICE, rebuy });
  const { game } = night;
  await night.register(Array.from({ length: PLAYERS }, (_, index) => `Guest ${index}`));
  await night.play({ op: "start" });

  let stepsTaken = 0;
  /** What each device was told had been done, in order. */
  const done = new Map<string, string[]>();

  async function play(name: string, client: Client, draw: (below: number) => number) {
    const ops: string[] = [];
    done.set(name, ops);
    for (let step = 0; step < STEPS; step++, stepsTaken++) {
      const { moment } = await until(
        "the game",
        async () => (await reply<Update<FloorFrame>>(client, "watch_floor")).frame!.game,
        90_000,
      );
      const player = 1 + draw(PLAYERS);
      const commands = [
        { op: "eliminate", players: [{ player }] },
        { op: "rebuy", player },
        { op: "confirm_moves" },
        { op: "away", player },
        { op: "adjust_time", by_ms: 60_000 },
      ];
      const command = commands[draw(commands.length + 1)];
      const send = (dropsAnswer = false) =>
        ask(client, command ? "play" : "undo", { game, command, moment }, { id: `${name} step ${step}`, dropsAnswer });
      if (draw(3) === 0) await send(true).catch(() => undefined);
      const answer = await until("an answer", send, 90_000);
      expect([200, 409]).toContain(answer.status);
      if (answer.status === 200) ops.push(command?.op ?? "undo");
      if (draw(3) === 0) expect(await until("the answer again", send, 90_000)).toEqual(answer);
    }
  }

  async function killNowAndThen() {
    for (let kill = 1; kill <= KILLS; kill++) {
      while (stepsTaken < (kill * DEVICES * STEPS) / (KILLS + 1)) await sleep(5);
      await app.kill();
      await app.start();
    }
  }

  const phones = [];
  for (let number = 1; number <= DEVICES; number++) {
    const client = await pair(app.desk, links, "floor", `Phone ${number}`);
    await reply(client, "show_game", { game });
    phones.push({ name: `Phone ${number}`, client, draw: random(seed * 1000 + number) });
  }
  await Promise.all([killNowAndThen(), ...phones.map(({ name, client, draw }) => play(name, client, draw))]);

  const record = (
    await app.desk.invoke<Page<RecordLine>>("record", { game, slice: { offset: 0, limit: 500 } })
  ).rows.toReversed();
  let rebuys = 0;
  for (const [name, ops] of done) {
    const own = record.filter(({ device }) => device === name);
    expect(own.map(({ kind }) => kind === "undo")).toEqual(ops.map((op) => op === "undo"));
    rebuys += own.filter(({ kind }, index) => kind === "standing" && ops[index] === "rebuy").length;
  }
  expect(rebuys).toBeGreaterThan(5);
  const sheet = await app.desk.invoke<CashSheet>("cash_sheet", { game });
  expect(sheet).toMatchObject({ cash_taken: (PLAYERS + rebuys) * PRICE, total_out: sheet.total_in });
});
