// Memory and processor use with the desk and a projector on a running clock, compared with two blank windows.

import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BINARIES } from "../../tests/harness/app";
import { launch, processNamed } from "../../tests/harness/processes";
import { nightOf, printTable, usageOf } from "./shared";

const [SETTLING_SECONDS, SECONDS] = [20, 40];

const build = ["bench", "--quiet", "--locked", "--workspace", "--bench", "blank", "--no-run", "--message-format=json"];
const built = execFileSync("cargo", build, { encoding: "utf8", maxBuffer: 2 ** 28 });
const blank = /"executable":"([^"]+\/blank-[^"]+)"/.exec(built)![1];

// After a restart the app reopens this tournament by itself, so it can be measured without a WebDriver attached.
const { app } = await nightOf(54);
await app.kill();

/** Measure one program at a time, since processes that run together share their libraries' memory. */
async function measure(binary: string) {
  const { child, stop } = launch("dbus-run-session", ["--", binary], { ...app.env, TAURI_WEBVIEW_AUTOMATION: "false" });
  await sleep(SETTLING_SECONDS * 1000);
  const id = processNamed(basename(binary), child.pid!);
  const before = usageOf(id);
  await sleep(SECONDS * 1000);
  const { mebibytes, seconds } = usageOf(id);
  await stop("SIGKILL");
  return { mebibytes, percent: (100 * (seconds - before.seconds)) / SECONDS };
}

const [baseline, gyoji] = [await measure(blank), await measure(join(BINARIES, "gyoji"))];
printTable(
  ["", "Two blank windows", "Gyoji", "Against them"],
  [
    ["Memory, MiB", baseline.mebibytes, gyoji.mebibytes, gyoji.mebibytes / baseline.mebibytes],
    ["Processor, % of a core", baseline.percent, gyoji.percent, gyoji.percent - baseline.percent],
  ],
);
await app.close();
