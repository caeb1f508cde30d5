import type { ResultsSummary, SummaryRow } from "../../../bindings";
import type { Locale } from "../../../kit/locale";

/** One line a player, with no columns to line up, since a chat's letters differ in width. */
export function chatText(summary: ResultsSummary, { t }: Locale): string {
  const { title, date, figures, notices, rows, total_rows } = summary;
  const head = [title, date, figures.map(({ label, value }) => `${label} ${value}`).join(" · "), ...notices];
  const more = total_rows > rows.length ? [t("exports.and_more", { count: total_rows - rows.length })] : [];
  return [...head, "", ...rows.map(line), ...more].join("\n");
}

function line({ place, name, affiliation, detail, won }: SummaryRow): string {
  const who = [place, name, affiliation && `(${affiliation})`].filter(Boolean).join(" ");
  return [who, detail, won].filter(Boolean).join(" · ");
}
