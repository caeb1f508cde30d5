import { Plus, Trash2 } from "lucide-react";
import { CHIP_CASES, commands } from "../../../../../bindings";
import type { ChipSet } from "../../../../../bindings";
import { CHIP_COLOURS } from "../../../../../kit/poker/ChipDisc";
import { useLocale } from "../../../../../kit/locale";
import { same } from "../../../../shell/editing/edits";
import { useCoreEdit } from "../../../../shell/editing/useCoreEdit";
import { Button, IconButton } from "../../../../widgets/Button";
import { Choice } from "../../../../widgets/Field";
import { NumberInput } from "../../../../widgets/NumberInput";
import styles from "./designer.module.css";

const PARTS = ["value", "count"] as const;

const figuresOf = (chips: Readonly<ChipSet>) => chips.map(({ value, count }) => [value, count]);

export function ChipCase({ chips, onChange }: { chips: ChipSet; onChange: (chips: ChipSet) => void }) {
  const { t } = useLocale();
  const edit = useCoreEdit(chips, onChange);
  const preset = CHIP_CASES.find(([, held]) => same(figuresOf(held), figuresOf(chips)));

  function choose(name: string) {
    const chosen = CHIP_CASES.find(([it]) => it === name);
    if (chosen) onChange([...chosen[1]]);
  }

  return (
    <div className={styles.case}>
      <Choice
        label={t("designer.case")}
        value={preset?.[0] ?? "own"}
        options={CHIP_CASES.map(([name]) => [name, t(`designer.case_${name}`)])}
        onChange={choose}
      />
      <table>
        <thead>
          <tr>
            {PARTS.map((part) => (
              <th key={part}>{t(`designer.chip_${part}`)}</th>
            ))}
            <th>{t("festival.colour")}</th>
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
                    aria-label={t("settings.row_of", { row: row + 1, name: t(`designer.chip_${part}`) })}
                    value={chip[part]}
                    onChange={(typed) => onChange(chips.with(row, { ...chip, [part]: typed }))}
                  />
                </td>
              ))}
              <td>
                <select
                  aria-label={t("settings.row_of", { row: row + 1, name: t("festival.colour") })}
                  value={chip.colour ?? ""}
                  onChange={({ target }) =>
                    onChange(
                      chips.with(row, { ...chip, colour: CHIP_COLOURS.find((it) => it === target.value) ?? null }),
                    )
                  }
                >
                  <option value="">{t("festival.no_colour")}</option>
                  {CHIP_COLOURS.map((colour) => (
                    <option key={colour} value={colour}>
                      {t(`festival.colour_${colour}`)}
                    </option>
                  ))}
                </select>
              </td>
              <td>
                <IconButton
                  size="small"
                  icon={Trash2}
                  disabled={chips.length === 1}
                  label={t("designer.remove_colour", { value: chip.value })}
                  onClick={() => onChange(chips.toSpliced(row, 1))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button size="small" icon={Plus} onClick={() => edit(commands.suggestChipColour)}>
        {t("designer.add_colour")}
      </Button>
    </div>
  );
}
