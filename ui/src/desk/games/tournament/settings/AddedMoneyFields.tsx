import { useState } from "react";
import { commands } from "../../../../bindings";
import type { SeasonId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useDesk } from "../../../shell/context";
import { useCoreEdit } from "../../../shell/editing/useCoreEdit";
import { useClubQuery } from "../../../shell/useClubQuery";
import { MoneyField } from "../../../widgets/settingFields";
import type { EditorProps } from "./editor";
import { PotSelect } from "./PotSelect";

export function AddedMoneyFields({ game, settings, onChange }: EditorProps) {
  const { t, money } = useLocale();
  const { notify } = useDesk();
  const edit = useCoreEdit(settings, onChange);
  const { added_money: added, currency } = settings;
  // Emptying the amount in order to type another must not turn the pot's money into a sponsor's.
  const [whileEmpty, setWhileEmpty] = useState<SeasonId | null>(null);
  const season = added ? added.season : whileEmpty;
  const pots = useClubQuery(season === null ? null : queries.seasonPot(season, game ?? null));
  const left = money(pots?.find((pot) => pot.currency === currency)?.left ?? 0, currency);

  /** A pot is taken whole, until a smaller amount is typed. */
  function takeFrom(season: SeasonId | null) {
    setWhileEmpty(null);
    edit(async (settings) => {
      if (season === null) return { ...settings, added_money: added && { ...added, season } };
      const pot = (await commands.seasonPot(season, game ?? null)).find((pot) => pot.currency === currency);
      if (pot && pot.left > 0) return { ...settings, added_money: { amount: pot.left, season } };
      notify({ tone: "failure", text: t("failures.pot_empty") });
      return settings;
    });
  }

  return (
    <>
      <MoneyField
        label={t("settings.added_money")}
        hint={season === null ? t("league.added_hint") : t("league.pot_has", { amount: left })}
        currency={currency}
        value={added?.amount ?? null}
        onChange={(amount) => onChange({ ...settings, added_money: { amount, season } })}
        onClear={() => {
          setWhileEmpty(season);
          onChange({ ...settings, added_money: null });
        }}
      />
      <PotSelect
        label={t("league.added_from")}
        none={t("league.added_from_outside")}
        season={season}
        onChange={takeFrom}
      />
    </>
  );
}
