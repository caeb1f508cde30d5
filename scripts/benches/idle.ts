// Memory and processor use with the desk and a projector on a running clock, compared with two bare windows.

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
async function measure(renderer: NodeJS.ProcessEnv, binary: string, ...flags: string[]) {
  const env = { ...app.env, ...renderer, TAURI_WEBVIEW_AUTOMATION: "false" };
  const { child, stop } = launch("dbus-run-session", ["--", binary, ...flags], env);
  await sleep(SETTLING_SECONDS * 1000);
  const id = processNamed(basename(binary), child.pid!);
  const before = usageOf(id);
  await sleep(SECONDS * 1000);
  const { mebibytes, seconds } = usageOf(id);
  await stop("SIGKILL");
  return { mebibytes, percent: (100 * (seconds - before.seconds)) / SECONDS };
}

// Gyoji takes the first where there is no graphics card, and otherwise the second. The bare windows get the same one.
const RENDERERS = {
  "Painting directly": { WEBKIT_DISABLE_DMABUF_RENDERER: "1" },
  "Through a card, real or imitated": { WEBKIT_DISABLE_DMABUF_RENDERER: "0" },
};

for (const [name, renderer] of Object.entries(RENDERERS)) {
  const still = await measure(renderer, blank);
  const ticking = await measure(renderer, blank, "--ticking");
  const gyoji = await measure(renderer, join(BINARIES, "gyoji"));
  const baselines = [still, ticking];
  const all = [...baselines, gyoji];
  printTable(
    [name, "Two blank windows", "Two that tick", "Gyoji", "Against blank", "Against ticking"],
    [
      ["Memory, MiB", ...all.map((run) => run.mebibytes), ...baselines.map((run) => gyoji.mebibytes / run.mebibytes)],
      [
        "Processor, % of a core",
        ...all.map((run) => run.percent),
        ...baselines.map((run) => gyoji.percent - run.percent),
      ],
    ],
  );
}
await app.close();
