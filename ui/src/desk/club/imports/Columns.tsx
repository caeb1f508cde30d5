import type { ListField, ListOutline } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import styles from "./imports.module.css";

type Taken = [index: number, field: ListField][];

export function columnsOf({ columns }: ListOutline): Taken {
  return columns.flatMap(({ index, field }): Taken => (field ? [[index, field]] : []));
}

/** The list's columns, each with its first cells and what it is taken as. */
export function Columns({ outline, onChange }: { outline: ListOutline; onChange: (columns: Taken) => void }) {
  const { t } = useLocale();

  // Choosing a column for something moves it there, but tags can come from several.
  function take(index: number, field: ListField | "") {
    const others = columnsOf(outline).filter(([other, was]) => other !== index && (was !== field || was === "tags"));
    onChange(field ? [...others, [index, field]] : others);
  }

  return (
    <ul aria-label={t("imports.columns")} className={styles.columns}>
      {outline.columns.map(({ index, heading, examples, field }) => {
        const label = t("imports.column", { number: String(index + 1) });
        return (
          <li key={index} className={classes(!field && styles.unused)}>
            <b>{heading || label}</b>
            <select
              data-autofocus
              aria-label={heading ? `${label}: ${heading}` : label}
              value={field ?? ""}
              onChange={(event) => take(index, event.target.value as ListField | "")}
            >
              {outline.fields.map((field) => (
                <option key={field} value={field}>
                  {t(`imports.field_${field}`)}
                </option>
              ))}
              <option value="">{t("imports.field_none")}</option>
            </select>
            <small>{examples.filter(Boolean).join(" · ")}</small>
          </li>
        );
      })}
    </ul>
  );
}
