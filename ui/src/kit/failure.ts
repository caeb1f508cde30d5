import type { Explained } from "../bindings";

/** What a command threw: the core's own explanation, or anything else wrapped as one. */
export function explain(error: unknown): Explained {
  if (typeof error === "object" && error !== null && "failure" in error) return error as Explained;
  return { failure: { code: "window_failed", detail: String(error) }, player_name: null };
}
