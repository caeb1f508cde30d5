import type { Need } from "../../../../bindings";

export type Run = [Need, ...Need[]];

/** Needs of one kind together, each kind where it first came. */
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
