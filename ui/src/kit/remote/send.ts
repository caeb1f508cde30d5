// Requests from a browser. A command is never queued: one that arrived late could land in the wrong order.

/** The host answers a feed at least every three seconds. */
const FEED_TIMEOUT_MS = 6000;
const TRIES = 4;
const BETWEEN_TRIES_MS = 400;
const REFUSALS: Partial<Record<number, string>> = {
  401: "not_for_this_device",
  403: "not_for_this_device",
  429: "too_many_tries",
};

export interface Identity {
  key: () => string | null;
  /** The host does not know the key, or no longer does. */
  onUnknown: () => void;
}

let identity: Identity = { key: () => null, onUnknown: () => undefined };
/** It is aborted while the feed is lost. */
let connection = new AbortController();
/** The ids of the requests whose answers never came. Giving the same one again reuses its id, so it cannot be applied twice. */
const unanswered = new Map<string, string>();

export function identifyAs(given: Identity): void {
  identity = given;
}

export async function sendOverNetwork<Reply>(request: string, args: object = {}): Promise<Reply> {
  const body = JSON.stringify(args);
  const { status, text } = await (request.startsWith("watch_") ? follow(request, body) : ask(request, body));
  if (status === 200) return JSON.parse(text) as Reply;
  if (status === 401) identity.onUnknown();
  throw status === 409 ? JSON.parse(text) : failure(REFUSALS[status] ?? "window_failed", String(status));
}

async function follow(request: string, body: string) {
  try {
    const answer = await post(request, body, newId(), AbortSignal.timeout(FEED_TIMEOUT_MS));
    if (connection.signal.aborted) connection = new AbortController();
    return answer;
  } catch {
    connection.abort();
    throw failure("offline");
  }
}

async function ask(request: string, body: string) {
  const { signal } = connection;
  if (signal.aborted) throw failure("offline");
  const id = unanswered.get(request + body) ?? newId();
  unanswered.delete(request + body);
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return await post(request, body, id, signal);
    } catch {
      await new Promise((resume) => setTimeout(resume, BETWEEN_TRIES_MS));
    }
  }
  unanswered.set(request + body, id);
  throw failure("answer_lost");
}

async function post(request: string, body: string, id: string, signal: AbortSignal) {
  const key = identity.key();
  const headers = {
    "content-type": "application/json",
    "gyoji-request-id": id,
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const response = await fetch(`/api/${request}`, { method: "POST", headers, body, signal });
  return { status: response.status, text: await response.text() };
}

/** `crypto.randomUUID` exists only on an encrypted page. */
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const failure = (code: string, detail?: string) =>
  Object.assign(new Error(code), { failure: { code, detail }, player_name: null });
