import type { Need } from "../../../../bindings";

export type Run = [Need, ...Need[]];

/** Groups the needs by kind, in the order in which each kind first appears. */
export function runsOf(needs: Need[]): Run[] {
  const runs = new Map<Need["kind"], Run>();
  for (const need of needs) runs.set(need.kind, [...(runs.get(need.kind) ?? []), need] as Run);
  return [...runs.values()];
}

/** Tells a need from the others of its kind. */
export function keyOf(need: Need): number | string {
  if ("entry" in need) return `${need.player.id} ${need.entry}`;
  if ("player" in need) return need.player.id;
  if ("table" in need) return need.table;
  return "place" in need ? need.place : 0;
}
