import type { Explained } from "../../../bindings";

/** Whether restoring a backup would fix this failure. */
export function isDamage({ failure }: Explained): boolean {
  return failure.code === "data_damaged" || failure.code === "data_missing";
}
