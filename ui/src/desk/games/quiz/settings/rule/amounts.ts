// A rule's number, or its list of numbers, as it is typed: `2`, `1, 2, 3`, or `1…` for a list that keeps rising.

import type { Counted, RuleAmount } from "../../../../../bindings";
import { parseSigned } from "../../../../widgets/numbers";

export function typedOf(amount: RuleAmount): string {
  return typeof amount === "number" ? String(amount) : `${amount.list.join(", ")}${amount.rising ? "…" : ""}`;
}

export function readAmount(typed: string, by: Counted): RuleAmount | null {
  // Normalising turns … into three full stops.
  const [, numbers = "", dots] = /^(.*?)(\.{2,})?$/s.exec(typed.normalize("NFKC").trim()) ?? [];
  const read = numbers
    .split(/[,、\s]+/)
    .filter(Boolean)
    .map((word) => parseSigned(word, (digits) => (/^\d{1,9}$/.test(digits) ? Number(digits) : null)));
  const list = read.filter((number) => number !== null);
  if (list.length === 0 || list.length < read.length) return null;
  return list.length === 1 && !dots ? (list[0] ?? null) : { list, by, rising: Boolean(dots) };
}
