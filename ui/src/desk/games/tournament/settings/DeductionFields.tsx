import { Plus } from "lucide-react";
import type { Basis, Deduction } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Select } from "../../../widgets/Field";
import { MoneyField, NumberField } from "../../../widgets/settingFields";
import { Hint, Toolbar } from "../../../widgets/Text";
import type { EditorProps } from "./editor";
import { SHARE_DECIMALS } from "./Places";
import { PotSelect } from "./PotSelect";
import { NameField, RowCards } from "./RowCards";
import { useSuggestion } from "./useSuggestion";

const BASES = ["percent", "per_entry", "sum"] as const;

/** It applies at once, so it takes nothing until its figure is typed. */
const blank = (kind: Basis["kind"]): Basis => (kind === "percent" ? { kind, share: 0 } : { kind, amount: 0 });

export function DeductionFields(editor: EditorProps) {
  const { t } = useLocale();
  const { settings, onChange } = editor;
  const { deductions = [], currency } = settings;
  const suggest = useSuggestion(editor);

  const fieldsOf = ({ name, basis, season }: Deduction, set: (change: Partial<Deduction>) => void) => (
    <>
      <NameField label={t("league.deduction")} name={name} onChange={set} />
      <Select
        label={t("league.basis")}
        value={basis.kind}
        options={BASES.map((kind) => [kind, t(`league.basis_${kind}`)])}
        onChange={(kind) => set({ basis: blank(kind) })}
      />
      {basis.kind === "percent" ? (
        <NumberField
          label={t("league.percent")}
          decimals={SHARE_DECIMALS}
          value={basis.share}
          onChange={(share) => set({ basis: { ...basis, share } })}
        />
      ) : (
        <MoneyField
          label={t("settings.amount")}
          currency={currency}
          value={basis.amount}
          onChange={(amount) => set({ basis: { ...basis, amount } })}
        />
      )}
      <PotSelect
        label={t("league.goes_to")}
        none={t("league.no_pot")}
        season={season}
        onChange={(season) => set({ season })}
      />
    </>
  );

  return (
    <>
      <RowCards
        rows={deductions}
        nameOf={({ name }) => name}
        fieldsOf={fieldsOf}
        onChange={(deductions) => onChange({ ...settings, deductions })}
      />
      <Toolbar>
        <Button
          icon={Plus}
          onClick={() =>
            suggest({ kind: "deduction", name: t("league.deduction_name", { number: deductions.length + 1 }) })
          }
        >
          {t("league.add_deduction")}
        </Button>
        <Hint>{t("league.deductions_hint")}</Hint>
      </Toolbar>
    </>
  );
}
