import type { Settings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Choice, Fields } from "../../../widgets/Field";
import { MoneyField, NumberField, OnOffField } from "../../../widgets/settingFields";
import { Hint } from "../../../widgets/Text";
import type { EditorProps } from "./editor";
import { useSuggestion } from "./useSuggestion";

const ENDS = ["never", "after_level", "at_share"] as const;

/** When the first day ends, and what a second bag is worth. */
export function DayFields(editor: EditorProps) {
  const { t } = useLocale();
  const { settings, isFlight, hasFlights, onChange } = editor;
  const suggest = useSuggestion(editor);
  const set = (change: Partial<Settings>) => onChange({ ...settings, ...change });
  const { day_ends: ends, best_stack_forward: forward, currency } = settings;
  const isEvent = !isFlight && (hasFlights === true || ends !== null || forward !== null);

  return (
    <>
      <Choice
        label={t("settings.day_ends")}
        value={ends?.kind ?? "never"}
        options={ENDS.map((kind) => [kind, t(`festival.ends_${kind}`)])}
        onChange={(kind) => {
          if (kind === "never") set({ day_ends: null });
          else if (kind !== ends?.kind) suggest({ kind: `day_ends_${kind}` });
        }}
      />
      {(ends !== null || isEvent) && (
        <Fields>
          {ends?.kind === "after_level" && (
            <NumberField
              label={t("festival.last_level")}
              value={ends.level}
              onChange={(level) => set({ day_ends: { ...ends, level } })}
            />
          )}
          {ends?.kind === "at_share" && (
            <NumberField
              label={t("festival.share_through")}
              decimals={2}
              value={ends.share}
              onChange={(share) => set({ day_ends: { ...ends, share } })}
            />
          )}
          {isEvent && (
            <OnOffField
              label={t("settings.best_stack_forward")}
              on={forward !== null}
              onChange={(on) => (on ? suggest({ kind: "best_stack_forward" }) : set({ best_stack_forward: null }))}
            />
          )}
          {isEvent && forward && (
            <MoneyField
              label={t("festival.smaller_bag_pays")}
              hint={t("festival.smaller_bag_hint")}
              currency={currency}
              value={forward.smaller_bag_pays ?? 0}
              onChange={(smaller_bag_pays) => set({ best_stack_forward: { smaller_bag_pays } })}
            />
          )}
        </Fields>
      )}
      {isEvent && !hasFlights && <Hint>{t("festival.days_hint")}</Hint>}
    </>
  );
}
