import type { Namesake, PreviewRow, RowChoice } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import styles from "./imports.module.css";

/** What becomes of one row. `null` leaves it to the matching again. */
export function FateSelect({ row, onChange }: { row: PreviewRow; onChange: (choice: RowChoice | null) => void }) {
  const { t } = useLocale();
  const { line, fate, namesakes } = row;
  if (fate.kind === "nobody") return <span className={styles.unused}>{t(`imports.fate_${fate.reason}`)}</span>;

  const options = new Map<string, [label: string, choice: RowChoice | null]>();
  if (fate.kind === "unsure") options.set("unsure", [t("imports.fate_unsure"), null]);
  const alike = fate.kind === "unsure" ? fate.doubt : fate;
  const hasNamesake = namesakes.length > 0 || "line" in alike;
  options.set("new", [t(hasNamesake ? "imports.fate_namesake" : "imports.fate_new"), { kind: "new" }]);
  if ("line" in alike) {
    options.set("repeated", [t("imports.fate_repeated", { line: `${alike.line}` }), { kind: "repeated" }]);
  }
  for (const namesake of namesakes) {
    const player = namesake.person.id;
    const name = describe(namesake, row);
    const label = name ? t("imports.fate_matched", { name }) : t("imports.fate_member");
    options.set(`${player}`, [label, { kind: "matched", player }]);
  }
  options.set("skipped", [t("imports.fate_skipped"), { kind: "skipped" }]);
  return (
    <select
      aria-label={t("imports.fate_of", { line: `${line}`, name: row.details.name })}
      className={styles.fate}
      data-fate={fate.kind}
      value={fate.kind === "matched" ? fate.player : fate.kind}
      onChange={(event) => onChange(options.get(event.target.value)?.[1] ?? null)}
    >
      {[...options].map(([value, [label]]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** What tells a member from their namesakes, or for the only one, what the row does not already say. */
function describe({ person: { name }, reading, affiliation }: Namesake, { details, namesakes }: PreviewRow) {
  const facts =
    namesakes.length > 1
      ? [name, ...[affiliation, reading].filter((fact) => !name.includes(fact))]
      : [name, affiliation].filter((fact) => ![details.name, details.affiliation, ""].includes(fact));
  return facts.join(", ");
}
