// Comparing and combining versions of a game's settings.

export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The settings of `after` that differ from `before`'s. */
export function changedFrom<Settings extends object>(before: Settings, after: Settings): Partial<Settings> {
  const changed = Object.entries(after).filter(([name, value]) => !same(value, before[name as keyof Settings]));
  return Object.fromEntries(changed) as Partial<Settings>;
}

/** `target` with only what changed from `before` to `after`, down to a single cell of a structure. */
export function withChange<Value>(target: Value, before: Value, after: Value): Value {
  if (same(before, after)) return target;
  if (same(before, target)) return after;
  const [targetParts, beforeParts, afterParts] = [target, before, after].map(partsOf);
  if (!targetParts || !beforeParts || !afterParts) return after;
  // Once rows have been added or removed, they cannot be matched up.
  const names = [...targetParts.keys()];
  if (!same(names, [...beforeParts.keys()]) || !same(names, [...afterParts.keys()])) return after;
  const parts = names.map(
    (it) => [it, withChange(targetParts.get(it), beforeParts.get(it), afterParts.get(it))] as const,
  );
  return (Array.isArray(target) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as Value;
}

function partsOf(value: unknown): Map<string, unknown> | null {
  return typeof value === "object" && value !== null ? new Map(Object.entries(value)) : null;
}
