// The display and the WebDriver server that an app under test runs in.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const running = new Set<number>();
process.on("exit", () => running.forEach((group) => signal(group, "SIGKILL")));

export function signal(group: number, name: NodeJS.Signals) {
  try {
    process.kill(-group, name);
  } catch {
    running.delete(group);
  }
}

/** Starts a program in its own process group, so that one signal reaches everything that it starts. */
export function launch(command: string, args: string[], env = process.env) {
  const child = spawn(command, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  running.add(child.pid!);
  const exited = once(child, "exit");
  const stop = async (name: NodeJS.Signals) => {
    signal(child.pid!, name);
    running.delete(child.pid!);
    await exited;
  };
  return { child, stop };
}

/** The system keeps only the first 15 characters of a name. */
export const processNamed = (name: string, group: number) =>
  Number(execFileSync("pgrep", ["--oldest", "--exact", "--pgroup", `${group}`, name.slice(0, 15)]));

export async function startDisplay(size: string) {
  const { child, stop } = launch("Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    `${size}x24`,
    "-nolisten",
    "tcp",
    "-noreset",
  ]);
  const [number] = await once(child.stdout, "data");
  return { name: `:${String(number).trim()}`, stop: () => stop("SIGTERM") };
}

/** The driver gets its own D-Bus session, or the single-instance plugin would hand over to another test's app. */
export async function startDriver(env: NodeJS.ProcessEnv, wrapper: string[] = []) {
  const port = await freePort();
  const driver = launch(
    "dbus-run-session",
    ["--", ...wrapper, "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"],
    env,
  );
  // The app writes to its driver's output.
  let output = "";
  driver.child.stdout.on("data", (text) => (output += String(text)));
  await until("the WebDriver server", () => fetch(`http://127.0.0.1:${port}/status`).then((reply) => reply.ok));
  return { port, output: () => output, group: driver.child.pid!, kill: () => driver.stop("SIGKILL") };
}

/** The first truthy result. An attempt that throws is tried again, since a page may be between two states. */
export async function until<T>(what: string, attempt: () => Promise<T> | T, patience = 30_000) {
  let cause: unknown;
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(50)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
