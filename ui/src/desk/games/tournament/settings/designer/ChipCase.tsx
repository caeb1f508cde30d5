import { Plus, Trash2 } from "lucide-react";
import type { ChipSet } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import { Button, IconButton } from "../../../../widgets/Button";
import { Choice } from "../../../../widgets/Field";
import { NumberInput } from "../../../../widgets/NumberInput";
import { CHIP_CASES } from "./cases";
import styles from "./designer.module.css";

const CASES = ["home_300", "home_500", "card_room"] as const;
const PARTS = ["value", "count"] as const;

export function ChipCase({ chips, onChange }: { chips: ChipSet; onChange: (chips: ChipSet) => void }) {
  const { t } = useLocale();
  const preset = CASES.find((name) => JSON.stringify(CHIP_CASES[name]) === JSON.stringify(chips));
  const larger = { value: Math.max(1, ...chips.map(({ value }) => value * 5)), count: 50 };
  return (
    <div className={styles.case}>
      <Choice<(typeof CASES)[number] | "own">
        label={t("design.case")}
        value={preset ?? "own"}
        options={CASES.map((name) => [name, t(`design.case_${name}`)])}
        onChange={(name) => name !== "own" && onChange(CHIP_CASES[name])}
      />
      <table>
        <thead>
          <tr>
            {PARTS.map((part) => (
              <th key={part}>{t(`design.chip_${part}`)}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {chips.map((chip, row) => (
            <tr key={row}>
              {PARTS.map((part) => (
                <td key={part}>
                  <NumberInput
                    holds={part === "value" ? "amount" : "count"}
                    aria-label={t("settings.row_of", { row: row + 1, name: t(`design.chip_${part}`) })}
                    value={chip[part]}
                    onChange={(typed) => onChange(chips.with(row, { ...chip, [part]: typed }))}
                  />
                </td>
              ))}
              <td>
                <IconButton
                  size="small"
                  icon={Trash2}
                  disabled={chips.length === 1}
                  label={t("design.remove_colour", { value: chip.value })}
                  onClick={() => onChange(chips.toSpliced(row, 1))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button size="small" icon={Plus} onClick={() => onChange([...chips, larger])}>
        {t("design.add_colour")}
      </Button>
    </div>
  );
}
