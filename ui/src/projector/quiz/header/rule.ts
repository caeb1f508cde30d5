import type { Board } from "../../../bindings";
import type { Locale } from "../../../kit/locale";

/** The format's name, and how many go through. */
export function formatInWords({ format, win_point, lose_point, qualifiers }: Board, { t }: Locale): string {
  const hasFigures = format === "right_wrong" || format === "streak" || format === "n_by_n";
  const name = hasFigures
    ? t(`board.format_${format}`, { win: win_point, lose: lose_point ?? 0 })
    : t(`formats.${format}`);
  return qualifiers === null ? name : `${name} · ${t("board.places", { count: qualifiers })}`;
}

/** What wins, and what puts a player out. A paper has neither. */
export function ruleInWords({ format, goal, lose_point: limit }: Board, { t }: Locale): string | null {
  if (format === "paper") return null;
  if (limit === null) return t("board.rule_no_limit", { goal });
  return t(format === "swedish10" || format === "right_wrong" ? `board.rule_${format}` : "board.rule_points", {
    goal,
    limit,
  });
}
