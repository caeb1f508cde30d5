// What the built app and its windows cannot do.

import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Director, names } from "./harness/director";

const OPEN_TO_PROJECTORS = [
  ...["watch_room", "seat_list", "leaderboard", "season_page", "brand_picture", "sound", "log_fault"],
  // What any browser or any player may ask for.
  ...["admission", "apply_to_pair", "join_as_screen", "entrants_named", "places", "prizes", "schedule", "watch_player"],
];

const everyRequest = () => {
  const bindings = readFileSync(join(import.meta.dirname, "../ui/src/bindings.ts"), "utf8");
  return [...bindings.matchAll(/=> send<.*?\("(\w+)"/g)].map(([, command]) => command);
};

/** Tries a request, an image and an inline script, and notes in `window.stopped` the directives that block them. */
function tryBlockedLoads(address) {
  const stopped = (window.stopped = []);
  addEventListener("securitypolicyviolation", (event) => stopped.push(event.effectiveDirective));
  fetch(address).catch(() => {});
  new Image().src = address;
  document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
}

test("a projector can send none of the desk's requests, and nothing contacts the network", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gyoji-trace-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const calls = join(folder, "calls");
  const through = ["strace", "-f", "--seccomp-bpf", "-qqY", "-e", "trace=bind,connect,sendto,sendmmsg", "-o", calls];
  const director = await Director.launch({ through });
  const { app, desk } = director;
  await director.run(names(6));
  await desk.click("Projector");
  const projector = await app.projector();

  const commands = everyRequest().filter((command) => !OPEN_TO_PROJECTORS.includes(command));
  expect(commands).toContain("play");
  for (const command of commands) await expect(projector.invoke(command), command).rejects.toThrow(/not allowed/);
  const claims = { caller: "desk", role: "desk", window: "desk", seen: null };
  await expect(projector.invoke("watch_desk", claims)).rejects.toThrow(/not allowed/);
  for (const command of ["plugin:event|listen", "plugin:dialog|open", "plugin:log|log", "plugin:window|close"])
    for (const window of [projector, desk]) await expect(window.invoke(command)).rejects.toThrow(/not allowed/);

  const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void listener.close());
  await once(listener, "listening");
  const address = `http://127.0.0.1:${listener.address().port}/`;
  for (const window of [projector, desk]) {
    await window.run(tryBlockedLoads, address);
    await expect
      .poll(() => window.run(() => [...new Set(stopped)].sort()))
      .toEqual(["connect-src", "img-src", "script-src-elem"]);
    await window.run((address) => void setTimeout(() => (location.href = address)), address);
  }
  await director.bust("Player A");
  await projector.sees("5 / 6");

  // The driver starts the app, so it is traced too. The one address that the app ever uses is its port for the driver.
  const appsCalls = readFileSync(calls, "utf8").replaceAll(/^\d+<WebKitWebDriver>.*/gm, "");
  const addresses = appsCalls.match(/sa_family=AF_INET[^}]*/g);
  expect([...new Set(addresses)]).toEqual([expect.stringContaining("127.0.0.1")]);
  expect(addresses[0]).not.toContain(`(${listener.address().port})`);
});
