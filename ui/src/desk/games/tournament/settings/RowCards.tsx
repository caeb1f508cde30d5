import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale } from "../../../../kit/locale";
import { IconButton } from "../../../widgets/Button";
import { Field, Fields } from "../../../widgets/Field";
import styles from "./settings.module.css";

interface Props<Row> {
  rows: Row[] | undefined;
  nameOf: (row: Row) => string;
  fieldsOf: (row: Row, set: (change: Partial<Row>) => void) => ReactNode;
  onChange: (rows: Row[]) => void;
}

/** A list in the settings, such as the deductions: a card of fields for each row. An empty one shows nothing. */
export function RowCards<Row>({ rows = [], nameOf, fieldsOf, onChange }: Props<Row>) {
  const { t } = useLocale();
  return rows.map((row, index) => (
    <div key={index} role="group" aria-label={nameOf(row)} className={styles.row}>
      <Fields>{fieldsOf(row, (change) => onChange(rows.with(index, { ...row, ...change })))}</Fields>
      <IconButton
        size="small"
        icon={Trash2}
        label={t("settings.remove", { name: nameOf(row) })}
        onClick={() => onChange(rows.toSpliced(index, 1))}
      />
    </div>
  ));
}

interface NameProps {
  label: string;
  name: string;
  onChange: (change: { name: string }) => void;
}

/** Its label says what kind of row it names. */
export function NameField({ label, name, onChange }: NameProps) {
  return (
    <Field label={label}>
      <input required autoComplete="off" value={name} onChange={({ target }) => onChange({ name: target.value })} />
    </Field>
  );
}
