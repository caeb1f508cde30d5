import type { Namesake, PreviewRow, RowChoice } from "../../bindings";
import { useLocale } from "../../kit/locale";
import styles from "./imports.module.css";

/** What becomes of one row. `null` leaves it to the matching again. */
export function FateSelect({ row, onChange }: { row: PreviewRow; onChange: (choice: RowChoice | null) => void }) {
  const { t } = useLocale();
  const { line, fate, namesakes } = row;
  if (fate.kind === "nameless") return <span className={styles.unused}>{t("imports.fate_nameless")}</span>;

  const nameOf = ({ person: { name }, affiliation }: Namesake) =>
    name.includes(affiliation) ? name : `${name} (${affiliation})`;
  const options = new Map<string, [label: string, choice: RowChoice | null]>();
  options.set("new", [t(namesakes.length ? "imports.fate_namesake" : "imports.fate_new"), { kind: "new" }]);
  if (fate.kind === "repeated") options.set("repeated", [t("imports.fate_repeated", { line: `${fate.line}` }), null]);
  for (const namesake of namesakes) {
    const player = namesake.person.id;
    const isPlain = namesakes.length === 1 && namesake.affiliation === row.details.affiliation;
    const label = isPlain ? t("imports.fate_member") : t("imports.fate_matched", { name: nameOf(namesake) });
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
