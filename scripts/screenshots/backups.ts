// A night's backups, a restore, and recovering from damaged data.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { playLongNight, zeroPage } from "../../tests/damage";
import { Tournament } from "../../tests/projector/tournament";
import type { BackupReason, Settings } from "../../ui/src/bindings";
import { LONG_NAMES } from "./tour";
import type { Tour } from "./tour";

const NIGHTS = { en: ["Friday Deepstack", "Saturday Turbo"], ja: ["金曜ディープスタック", "土曜ターボ"] } as const;

export async function backups(tour: Tour) {
  const { app, desk, language, t, isFull, shoot } = tour;
  const [first, second] = NIGHTS[language];
  const guests = (count: number) => Array.from({ length: count }, (_, index) => `Guest ${index + 1}`);
  const isNewest = (reason: BackupReason) => desk.sees(t(`backups.reason_${reason}`), "tbody tr:first-child");

  await shoot("backups-first-start");
  await desk.click(t("backups.title"));
  await isNewest("launch");
  await shoot("backups-first");
  const stick = join(app.folder, "USB");
  mkdirSync(stick);
  await desk.invoke("set_second_folder", { folder: stick });

  const friday = await Tournament.create(app, first);
  await friday.register(guests(6));
  await friday.play({ op: "start" });
  await isNewest("start");
  await friday.playDownTo(1);
  await isNewest("finish");
  const saturday = await Tournament.create(app, isFull ? LONG_NAMES[language] : second);
  await saturday.register(guests(24));
  await saturday.play({ op: "start" });
  await isNewest("start");
  const { structure } = await desk.invoke<Settings>("settings", { game: saturday.game });
  await saturday.play({ op: "go_to_period", period: structure.findIndex(({ kind }) => kind === "break") });
  await isNewest("break");
  await desk.sees(t("backups.second_up_to_date"));
  await shoot("backups");
  if (!isFull) return;

  await desk.click(t("backups.reason_finish"));
  await desk.sees(t("backups.undo"));
  await shoot("backups-restored");
  await desk.click(t("backups.title"));
  await isNewest("after_restore");
  await app.kill();
  writeFileSync(join(app.data, "gyoji.sqlite"), "");
  await app.start();
  await app.desk.sees(first);
  await shoot("backups-damaged", app.desk);
  await damagedGame(tour);
}

/** A new club with a damaged game, whose USB stick has long been unplugged. */
async function damagedGame({ app, language, t, shoot }: Tour) {
  await app.kill();
  for (const name of readdirSync(app.data).filter((name) => name !== "preferences.json")) {
    rmSync(join(app.data, name), { recursive: true });
  }
  const name = NIGHTS[language][0];
  playLongNight(app, name);
  app.cli(["backups", "second-folder", join(app.folder, "USB")]);
  rmSync(join(app.folder, "USB"), { recursive: true });
  writeFileSync(join(app.data, "backups/second-folder-copied.json"), String(Date.now() - 40 * 86_400_000));
  app.cli(["players", "erase", "7"]);
  zeroPage(app, "registration");

  const { desk } = await app.start();
  await desk.sees(t("backups.unreadable_advice"), "dialog");
  await shoot("backups-unreadable", desk);
  await desk.press("Escape");
  await shoot("backups-alerts", desk);
  await desk.click(t("backups.delete_unreadable", { name }));
  await shoot("backups-discard", desk);
  await desk.press("Escape");
  await desk.click(t("backups.open"));
  await shoot("backups-trouble", desk);

  await app.kill();
  zeroPage(app, "finish");
  await app.start();
  await app.desk.sees(t("backups.newer_damaged"));
  await shoot("backups-rescue", app.desk);
  await app.desk.click(t("backups.recover_game", { name }));
  await app.desk.sees(t("backups.done_recover", { name }));
  await shoot("backups-recovered", app.desk);
}
