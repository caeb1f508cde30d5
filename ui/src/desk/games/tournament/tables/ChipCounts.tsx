import type { KeyboardEvent } from "react";
import type { Person, PlayerId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { NumberInput } from "../../../widgets/NumberInput";
import styles from "./tables.module.css";

/** Players who have no table are listed in columns of this many. */
const COLUMN = 12;

interface Row {
  player: Person;
  stack: number | null;
}

interface Props {
  tables: { table: number | null; rows: Row[] }[];
  onChange: (player: PlayerId, stack: number | null) => void;
}

/** A field for each player's chips, table by table. */
export function ChipCounts({ tables, onChange }: Props) {
  const locale = useLocale();
  const columns = tables.flatMap(({ table, rows }) =>
    Array.from({ length: Math.ceil(rows.length / COLUMN) }, (_, nth) => ({
      table,
      rows: rows.slice(nth * COLUMN, (nth + 1) * COLUMN),
    })),
  );
  return (
    <div className={styles.counts} onKeyDown={enterGoesToNext}>
      {columns.map(({ table, rows }, column) => (
        <section key={table ?? `column ${column}`}>
          {table !== null && <h3>{locale.table(table)}</h3>}
          {rows.map(({ player: { id, name }, stack }, row) => (
            <label key={id}>
              {name}
              <NumberInput
                autoFocus={column + row === 0}
                data-autofocus={column + row === 0 || undefined}
                holds="amount"
                value={stack}
                onChange={(chips) => onChange(id, chips)}
                onClear={() => onChange(id, null)}
              />
            </label>
          ))}
        </section>
      ))}
    </div>
  );
}

/** Counts are typed down a column, as in a spreadsheet. Enter on the last one finishes. */
function enterGoesToNext(event: KeyboardEvent<HTMLElement>) {
  const fields = [...event.currentTarget.querySelectorAll("input")];
  const next = fields[fields.findIndex((field) => field === event.target) + 1];
  if (event.key !== "Enter" || event.nativeEvent.isComposing || !next) return;
  event.preventDefault();
  next.focus();
  next.select();
}
