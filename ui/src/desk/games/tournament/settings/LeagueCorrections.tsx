import { useLocale } from "../../../../kit/locale";
import { Fields } from "../../../widgets/Field";
import { Section } from "../../common/settings/Section";
import { AddedMoneyFields } from "./AddedMoneyFields";
import { DeductionFields } from "./DeductionFields";
import type { EditorProps } from "./editor";
import { SidePrizeRows } from "./ExtraPrizeFields";
import { AddOnKindFields, EntryKindFields } from "./KindFields";
import { Places } from "./Places";

/** After the finish: the rest of what can be corrected. A night that used none of it shows nothing. */
export function LeagueCorrections(editor: EditorProps) {
  const { t } = useLocale();
  const { settings, onChange } = editor;
  const {
    payouts,
    currency,
    added_money,
    deductions = [],
    entry_kinds = [],
    add_on_kinds = [],
    side_prizes = [],
  } = settings;
  const isAsTyped = payouts.kind === "amounts" && payouts.as_typed;
  const names = [...deductions, ...entry_kinds, ...add_on_kinds, ...side_prizes].map(({ name }) => name);
  const used = [isAsTyped && t("settings.payouts"), added_money && t("settings.added_money"), ...names].filter(Boolean);
  if (used.length === 0) return null;
  return (
    <Section title={t("league.corrections")} summary={used.join(" · ")}>
      {isAsTyped && (
        <Places
          values={payouts.amounts}
          currency={currency}
          onChange={(amounts) => onChange({ ...settings, payouts: { ...payouts, amounts } })}
        />
      )}
      <SidePrizeRows {...editor} />
      <Fields>
        <AddedMoneyFields {...editor} />
      </Fields>
      <DeductionFields {...editor} />
      {entry_kinds.length > 0 && <EntryKindFields {...editor} />}
      {add_on_kinds.length > 0 && <AddOnKindFields {...editor} />}
    </Section>
  );
}
