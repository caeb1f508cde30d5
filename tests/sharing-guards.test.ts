// What the app's port refuses, and that the desk and the projector do not notice.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import type { Socket } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { DeskFrame, Update } from "../ui/src/bindings";
import { App } from "./harness/app";

import { ask, pair, pairingCode, playerOf, reply } from "./harness/network";
import type { Client, Links } from "./harness/network";
import type { AppWindow } from "./harness/window";
import { Tournament } from "./projector/tournament";

const app = new App({ shares: true });
let links: Links;
let night: Tournament;
let projector: AppWindow;
let left = 20;

beforeAll(async () => {
  links = await (await app.start()).links();
  night = await Tournament.create(app, "Friday");
  await night.register(Array.from({ length: left }, (_, index) => `Guest ${index}`));
  await night.play({ op: "start" });
  await app.desk.invoke("open_projector", { game: night.game });
  projector = await app.projector();
});
afterAll(() => app.close());

const statusOf = async (...request: Parameters<typeof ask>) => (await ask(...request)).status;

async function theNightGoesOn() {
  await night.bust((await night.stillIn())[0]);
  await projector.sees(`${--left} / 20`);
}

/** From another loopback address, as from another device. */
function open(localAddress = "127.0.0.2") {
  const socket = connect({ host: "127.0.0.1", port: Number(new URL(links.screens).port), localAddress }).on(
    "error",
    () => undefined,
  );
  onTestFinished(() => void socket.destroy());
  return socket;
}

const closing = (socket: Socket) => new Promise((closed) => socket.on("close", closed));

async function answerTo(bytes: string) {
  const socket = open();
  socket.write(bytes);
  return String(await Promise.race([once(socket, "data"), closing(socket).then(() => "closed")])).split("\r\n")[0];
}

const head = (name: string, length: number, key?: string) =>
  `POST /api/${name} HTTP/1.1\r\nHost: ${new URL(links.screens).host}\r\nAuthorization: Bearer ${key}\r\nContent-Length: ${length}\r\n\r\n`;

test("every request is tried from every role, and from none", async () => {
  const bindings = readFileSync(join(import.meta.dirname, "../ui/src/bindings.ts"), "utf8");
  const every = [...bindings.matchAll(/=> send<.*?\("(\w+)"/g)].map(([, name]) => name);
  const joinAsScreen = async () => ({
    url: links.screens,
    key: await reply<string>({ url: links.screens }, "join_as_screen"),
  });
  const [assigned, waiting] = [await joinAsScreen(), await joinAsScreen()];
  const [{ screen }] = (await app.desk.invoke<Update<DeskFrame>>("watch_desk")).frame!.screens;
  await app.desk.invoke("set_screen", { screen: { ...screen, shows: { ...screen.shows, games: [night.game] } } });
  const [floor, desk] = [await pair(app.desk, links, "floor", "Phone"), await pair(app.desk, links, "desk", "Laptop")];

  // No request takes `null`, so one that is let through is refused as malformed, and does not run.
  async function letThrough(client: Client) {
    const passed = [];
    for (const name of every) if ((await statusOf(client, name, "null")) === 400) passed.push(name);
    return passed;
  }
  const anyone = ["admission", "join_as_screen", "watch_room"];
  const player = [
    "entrants_named",
    "leaderboard",
    "places",
    "prizes",
    "schedule",
    "season_page",
    "seat_list",
    "watch_player",
  ];
  const screens = [...anyone, ...player, "brand_picture", "sound", "log_fault"];
  const floors = [
    ...screens,
    "apply_to_pair",
    "floor_player",
    "play",
    "show_game",
    "table",
    "table_numbers",
    "tables",
    "undo",
    "watch_floor",
  ];
  const expected: [Client, string[]][] = [
    [{ url: links.screens }, anyone],
    [{ url: links.staff }, [...anyone, "apply_to_pair"]],
    [waiting, anyone],
    [playerOf(links), player],
    [assigned, screens],
    [floor, floors],
    [{ url: links.screens, key: "GUESS" }, []],
    // A token is good only when encrypted, and a key that others may have read is never good as one.
    [{ ...desk, url: links.screens }, []],
    [{ ...assigned, url: links.staff }, []],
  ];
  for (const [client, allowed] of expected) expect(await letThrough(client)).toEqual(allowed.toSorted());
  const secondDesks = await letThrough(desk);
  expect(secondDesks).toEqual(expect.arrayContaining([...floors, "register_stranger", "cash_sheet", "download_sheet"]));
  expect(
    secondDesks.filter((name) => /restore|erase|delete|_file$|folder|monitors|_device|sharing/.test(name)),
  ).toEqual([]);
  await theNightGoesOn();
});

test("a revoked device's waiting request ends, and a code is good once", async () => {
  const phone = await pair(app.desk, links, "floor", "Lost");
  const { sequence } = await reply<Update<unknown>>(phone, "watch_floor");
  const waiting = statusOf(phone, "watch_floor", { seen: sequence });
  await app.desk.invoke("revoke_device", { device: phone.device });
  expect([await waiting, await statusOf(phone, "play", { game: night.game, command: { op: "pause" } })]).toEqual([
    401, 401,
  ]);

  await app.desk.invoke("invite_device", { job: "desk" });
  const application = { code: await pairingCode(app.desk), name: "Laptop" };
  const statuses = [];
  for (let tries = 0; tries < 14; tries++)
    statuses.push(await statusOf({ url: links.staff }, "apply_to_pair", application));
  expect([...new Set(statuses)]).toEqual([200, 409, 429]);
  expect(statuses.lastIndexOf(200)).toBe(0);
});

test("another site's page can neither read nor command", async () => {
  const { port } = new URL(links.screens);
  const others = [
    { origin: "http://other.test" },
    { origin: "null" },
    { origin: `https://127.0.0.1:${port}` },
    { host: `other.test:${port}`, origin: `http://other.test:${port}` },
  ];
  for (const headers of others) expect(await statusOf(playerOf(links), "watch_player", {}, { headers })).toBe(421);
  expect(await statusOf(playerOf(links), "watch_player", {}, { headers: { origin: `http://127.0.0.1:${port}` } })).toBe(
    200,
  );
  const { headers } = await fetch(links.screens);
  expect([headers.get("access-control-allow-origin"), headers.get("content-security-policy")]).toEqual([
    null,
    expect.stringContaining("frame-ancestors 'none'"),
  ]);
  for (const path of ["desk", "assets/..%2Findex.html", "index.html"])
    expect((await fetch(links.screens + path)).status).toBe(404);
});

test("a huge or malformed request is refused without being waited for", async () => {
  const player = playerOf(links);
  expect(await answerTo(head("places", 10 ** 12, player.key))).toContain("413");
  expect(await answerTo(head("restore", 1000, player.key))).toContain("403");
  expect(await answerTo(`GET / HTTP/1.1\r\nCookie: ${"a".repeat(40_000)}`)).toMatch(/431|closed/);
  expect(await answerTo("\0\0\0\r\n\r\n")).toContain("400");
  for (const body of ["{", "[".repeat(10_000), '{"game":-1}', "\ud800"])
    expect(await statusOf(player, "places", body)).toBe(400);
  await theNightGoesOn();
});

test("a flood of connections from one device shuts out nobody else", async () => {
  const sockets = Array.from({ length: 1400 }, () => open("127.0.0.3").resume());
  await expect.poll(() => sockets.filter((socket) => socket.closed).length).toBeGreaterThanOrEqual(200);
  expect(sockets.some((socket) => !socket.closed)).toBe(true);
  expect(await statusOf(playerOf(links), "watch_player")).toBe(200);
  await theNightGoesOn();
});

test("a follower that never reads holds nobody up, and is cut off", async () => {
  const socket = open().pause();
  const font = /[^/(]+JP-Bold-Everyday[^)]+/.exec(await styles())![0];
  socket.write(`GET /assets/${font} HTTP/1.1\r\nHost: ${new URL(links.screens).host}\r\n\r\n`.repeat(200));
  await theNightGoesOn();
  expect(await statusOf(playerOf(links), "watch_player")).toBe(200);
  // Only a write shows that the other end has gone.
  await expect.poll(() => (socket.write("\r\n"), socket.closed)).toBe(true);
});

async function styles() {
  const page = await (await fetch(links.screens)).text();
  const sheets = [...page.matchAll(/assets\/[^"]+\.css/g)].map(async ([path]) =>
    (await fetch(links.screens + path)).text(),
  );
  return (await Promise.all(sheets)).join();
}
