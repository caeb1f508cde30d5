import { Dices } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../../bindings";
import type { DrawCount, SngPreview, SngSettings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { describeFailure } from "../../../../kit/wording";
import { useDesk } from "../../../shell/context";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { Refused } from "../../../widgets/Dialog";
import { Figure, Figures, Hint } from "../../../widgets/Text";
import layout from "../../common/settings/settings.module.css";
import styles from "./sng.module.css";

export function useOdds(settings: SngSettings): SngPreview | null {
  return useClubQuery(queries.previewSitAndGo(settings));
}

/** What the table gives on average and for each result, and a trial of the real draw. */
export function OddsPreview({ settings, preview }: { settings: SngSettings; preview: SngPreview | null }) {
  const locale = useLocale();
  const { t, number, money, multiplier } = locale;
  const { attempt } = useDesk();
  const [trial, setTrial] = useState<{ of: SngSettings["multipliers"]; counts: DrawCount[] } | null>(null);
  if (!preview) return null;
  const { multipliers, currency } = settings;
  const counts = trial?.of === multipliers ? trial.counts : null;
  const run = async () => setTrial({ of: multipliers, counts: await commands.tryMultipliers(settings) });

  return (
    <aside className={layout.preview} aria-label={t("settings.preview")}>
      {preview.refusal ? (
        <Refused text={describeFailure({ failure: preview.refusal, player_name: null }, locale, currency)} />
      ) : (
        <>
          <Figures>
            <Figure label={t("settings.mean_multiplier")}>{multiplier(preview.mean_multiplier / 100)}</Figure>
            <Figure label={t("settings.return_to_players")}>{number(preview.return_to_players / 100)}%</Figure>
          </Figures>
          {preview.house_loses && <Refused text={t("settings.house_loses")} />}
          <Button icon={Dices} onClick={() => void attempt(run)}>
            {t("settings.try_million")}
          </Button>
          {counts ? (
            <TrialChart counts={counts} />
          ) : (
            <ul className={styles.odds}>
              {preview.rows.map(({ chance_in_a_million, payouts }, index) => (
                <li key={index}>
                  <strong>{multiplier(multipliers[index]?.multiplier ?? 0)}</strong>
                  <span>{t("settings.chance", { percent: chance_in_a_million / 10_000 })}</span>
                  {payouts.map((prize) => money(prize, currency)).join(" · ")}
                </li>
              ))}
            </ul>
          )}
        </>
      )}
    </aside>
  );
}

function TrialChart({ counts }: { counts: DrawCount[] }) {
  const { t, multiplier } = useLocale();
  const most = Math.max(...counts.flatMap(({ drawn, expected }) => [drawn, expected]));
  const width = (count: number) => `${(100 * count) / most}%`;
  return (
    <figure aria-label={t("settings.trial")} className={styles.trial}>
      {counts.map(({ multiplier: hundredths, drawn, expected }) => (
        <div key={hundredths}>
          <strong>{multiplier(hundredths)}</strong>
          <small>{t("settings.trial_row", { drawn, expected })}</small>
          <span aria-hidden>
            <i style={{ width: width(drawn) }} />
            <b style={{ left: width(expected) }} />
          </span>
        </div>
      ))}
      <Hint>{t("settings.trial_legend")}</Hint>
    </figure>
  );
}
