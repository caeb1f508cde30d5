// How a request reaches the host. The generated bindings call this, and nothing else in the UI knows of Tauri.

import { invoke, isTauri } from "@tauri-apps/api/core";
import { sendOverNetwork } from "./remote/send";

/** Whether this page is in a browser on the network, and not in one of the app's own windows. */
export const IS_REMOTE = !isTauri();

export const send: <Reply>(request: string, args?: Record<string, unknown>) => Promise<Reply> = IS_REMOTE
  ? sendOverNetwork
  : invoke;
