import type { Explained } from "../../../bindings";

/** Whether a backup is the way out of it. */
export function isDamage({ failure }: Explained): boolean {
  return failure.code === "data_damaged" || failure.code === "data_missing";
}
