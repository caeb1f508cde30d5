import { Minus, Plus } from "lucide-react";
import type { Points, PointsRule } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useClubQuery } from "../../shell/useClubQuery";
import { IconButton } from "../../widgets/Button";
import { Choice, Field, Fields } from "../../widgets/Field";
import { NumberInput } from "../../widgets/NumberInput";
import { Hint } from "../../widgets/Text";
import { FormulaField } from "./FormulaField";
import styles from "./seasons.module.css";

const FORMULAS = ["table", "linear", "percent", "square_root", "logarithm", "custom"] as const;

export function RuleFields({ rule, onChange }: { rule: PointsRule; onChange: (part: Partial<PointsRule>) => void }) {
  const { t } = useLocale();
  const presets = useClubQuery(queries.formulaPresets()) ?? [];
  // An own formula applies at once, so it starts as a usual one.
  const choose = (formula: PointsRule["formula"]) =>
    onChange(formula === "custom" && !rule.expression ? { formula, expression: presets[0]?.[1] } : { formula });
  return (
    <>
      <div className={styles.formula}>
        <Choice
          label={t("seasons.formula")}
          value={rule.formula}
          options={FORMULAS.map((it) => [it, t(`seasons.formula_${it}`)])}
          onChange={choose}
        />
        <Hint>{t(`seasons.about_${rule.formula}`)}</Hint>
        {rule.formula === "table" && <TableFields table={rule.table} onChange={(table) => onChange({ table })} />}
        {rule.formula === "custom" && (
          <FormulaField rule={rule} presets={presets} onChange={(expression) => onChange({ expression })} />
        )}
      </div>
      <Fields>
        <Field label={t("seasons.taking_part")} hint={t("seasons.taking_part_hint")}>
          <NumberInput decimals={2} value={rule.taking_part} onChange={(taking_part) => onChange({ taking_part })} />
        </Field>
        <Field label={t("seasons.best")} hint={t("seasons.best_hint")}>
          <NumberInput
            placeholder={t("seasons.all")}
            value={rule.best}
            onChange={(best) => onChange({ best })}
            onClear={() => onChange({ best: null })}
          />
        </Field>
      </Fields>
    </>
  );
}

function TableFields({ table, onChange }: { table: Points[]; onChange: (table: Points[]) => void }) {
  const { t, ordinal } = useLocale();
  const set = (index: number, points: Points) => onChange(table.map((old, at) => (at === index ? points : old)));
  return (
    <div className={styles.places}>
      {table.map((points, index) => (
        <Field key={index} label={ordinal(index + 1)}>
          <NumberInput decimals={2} value={points} onChange={(points) => set(index, points)} />
        </Field>
      ))}
      <div className={styles.resize}>
        <IconButton
          data-repeatable
          icon={Plus}
          label={t("seasons.add_place")}
          onClick={() => onChange([...table, 0])}
        />
        <IconButton
          data-repeatable
          icon={Minus}
          label={t("seasons.remove_place")}
          disabled={table.length === 0}
          onClick={() => onChange(table.slice(0, -1))}
        />
      </div>
    </div>
  );
}
