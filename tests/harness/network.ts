// Speaks to the app's port directly, as a page would and as no page would.

import { randomUUID } from "node:crypto";
import http from "node:http";
import https from "node:https";
import type { Job, PairingStatus, SharingStatus } from "../../ui/src/bindings";
import type { AppWindow } from "./window";

export interface Links {
  screens: string;
  players: string;
  staff: string;
}

/** An address, and the key or token to send there. */
export interface Client {
  url: string;
  key?: string;
}

interface Sending {
  id?: string;
  headers?: Record<string, string>;
  /** Hangs up once the request is out, as when the Wi-Fi drops. */
  dropsAnswer?: boolean;
}

/** `args` is sent as it is if it is text. It rejects if no answer comes. */
export function ask(
  { url, key }: Client,
  name: string,
  args: unknown = {},
  { id = randomUUID(), headers, dropsAnswer }: Sending = {},
) {
  return new Promise<{ status: number; text: string }>((resolve, reject) => {
    const options = {
      method: "POST",
      agent: false,
      rejectUnauthorized: false,
      headers: { "gyoji-request-id": id, ...(key && { authorization: `Bearer ${key}` }), ...headers },
    };
    const request = (url.startsWith("https") ? https : http).request(
      new URL(`/api/${name}`, url),
      options,
      (answer) => {
        let text = "";
        answer.setEncoding("utf8").on("data", (part) => (text += part));
        answer.on("end", () => resolve({ status: answer.statusCode!, text })).on("error", reject);
      },
    );
    request
      .on("error", reject)
      .end(typeof args === "string" ? args : JSON.stringify(args), () => dropsAnswer && request.destroy());
  });
}

export async function reply<T>(client: Client, name: string, args?: object) {
  const { status, text } = await ask(client, name, args);
  if (status !== 200) throw new Error(`${name}: ${status} ${text}`);
  return JSON.parse(text) as T;
}

export const playerOf = ({ players }: Links): Client => ({ url: players, key: players.split("/").at(-1) });

async function pairingAt<Stage extends PairingStatus["stage"]>(desk: AppWindow, stage: Stage) {
  const { pairing } = await desk.invoke<SharingStatus>("sharing_status");
  if (pairing?.stage !== stage) throw new Error(`Pairing is not at the stage "${stage}"`);
  return pairing as Extract<PairingStatus, { stage: Stage }>;
}

export const pairingCode = async (desk: AppWindow) => (await pairingAt(desk, "invited")).code;

export async function pair(
  desk: AppWindow,
  { staff }: Links,
  job: Job,
  name: string,
): Promise<Client & { device: number }> {
  await desk.invoke("invite_device", { job });
  const key = await reply<string>({ url: staff }, "apply_to_pair", { code: await pairingCode(desk), name });
  const { device } = await pairingAt(desk, "applied");
  await desk.invoke("approve_device", { device });
  return { url: staff, key, device };
}

/** Opens a page that has been paired already. */
export async function signIn(page: AppWindow, { key }: Client) {
  await page.run((key) => {
    localStorage.setItem("gyoji-token", key!);
    setTimeout(() => location.reload());
  }, key);
  return page;
}
