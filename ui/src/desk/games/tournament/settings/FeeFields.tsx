import type { Settings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Locale } from "../../../../kit/locale";
import { Choice, Fields } from "../../../widgets/Field";
import { MoneyField, OnOffField } from "../../../widgets/settingFields";
import { Hint } from "../../../widgets/Text";
import { DeductionFields } from "./DeductionFields";
import type { EditorProps } from "./editor";
import { MysteryFields } from "./MysteryFields";
import { useSuggestion } from "./useSuggestion";

const BOUNTIES = ["none", "fixed", "progressive", "mystery"] as const;

const bountyKind = ({ bounty, mystery_bounty }: Settings) =>
  !bounty ? "none" : mystery_bounty ? "mystery" : bounty.progressive ? "progressive" : "fixed";
const NAMES = { none: "bounty", fixed: "bounty", progressive: "progressive", mystery: "mystery_bounty" } as const;

export function feeSummary(settings: Settings, { t, money }: Locale): string {
  const { fee, bounty, collect_later, count_knockouts, deductions = [], currency } = settings;
  const parts = [
    fee ? `${t("settings.fee")} ${money(fee, currency)}` : null,
    bounty && `${t(`settings.${NAMES[bountyKind(settings)]}`)} ${money(bounty.amount, currency)}`,
    collect_later && t("settings.collect_later"),
    count_knockouts && !bounty && t("settings.count_knockouts"),
    ...deductions.map(({ name }) => name),
  ];
  return parts.filter(Boolean).join(" · ") || t("settings.none");
}

export function FeeFields(editor: EditorProps) {
  const { settings, preview, onChange } = editor;
  const suggest = useSuggestion(editor);
  const { t, money } = useLocale();
  const { bounty, currency } = settings;
  const set = (change: Partial<Settings>) => onChange({ ...settings, ...change });
  return (
    <>
      <Fields>
        <MoneyField
          label={t("settings.fee")}
          hint={t("settings.fee_hint")}
          currency={currency}
          value={settings.fee}
          onChange={(fee) => set({ fee })}
          onClear={() => set({ fee: null })}
        />
        {!settings.clock_only && (
          <OnOffField
            label={t("settings.collect_later")}
            on={settings.collect_later ?? false}
            onChange={(collect_later) => set({ collect_later })}
          />
        )}
      </Fields>
      {settings.collect_later && <Hint>{t("settings.collect_later_hint")}</Hint>}
      {(bounty ?? !(settings.awards ?? settings.clock_only)) && (
        <Choice
          label={t("settings.bounty")}
          value={bountyKind(settings)}
          options={BOUNTIES.map((kind) => [kind, t(`settings.bounty_${kind}`)])}
          onChange={(kind) => {
            if (kind === "none") set({ bounty: null, mystery_bounty: null });
            else if (kind !== "mystery") suggest({ kind: "bounty", progressive: kind === "progressive" });
            else if (!settings.mystery_bounty) suggest({ kind: "mystery_from_players" });
          }}
        />
      )}
      {bounty && (
        <>
          <Hint>
            {t(
              `settings.bounty_${settings.mystery_bounty ? "mystery" : bounty.progressive ? "progressive" : "fixed"}_hint`,
            )}
          </Hint>
          <Fields>
            <MoneyField
              label={t("settings.bounty_amount")}
              hint={t("settings.bounty_amount_hint")}
              currency={currency}
              value={bounty.amount}
              onChange={(amount) => set({ bounty: { ...bounty, amount } })}
            />
            <MysteryFields {...editor} />
          </Fields>
        </>
      )}
      {!bounty && !settings.clock_only && (
        <OnOffField
          label={t("settings.count_knockouts")}
          on={settings.count_knockouts ?? false}
          onChange={(count_knockouts) => set({ count_knockouts })}
        />
      )}
      {!bounty && settings.count_knockouts && <Hint>{t("league.count_knockouts_hint")}</Hint>}
      {preview?.refusal === null && (
        <strong>{t("settings.pays_in_all", { amount: money(preview.entry_cost, currency) })}</strong>
      )}
      <DeductionFields {...editor} />
    </>
  );
}
