import type { ReactNode } from "react";
import type { ScheduledPeriod, Settings, SettingsPreview } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { describeFailure } from "../../../../kit/wording";
import { Refused } from "../../../widgets/Dialog";
import { Figure, Figures, Hint } from "../../../widgets/Text";
import layout from "../../common/settings/settings.module.css";
import { racedOff } from "../../poker/settings/breakName";
import { PrizePreview } from "./PrizePreview";
import styles from "./settings.module.css";

interface Props {
  settings: Settings;
  preview: SettingsPreview | null;
  /** Above the prizes. */
  children?: ReactNode;
}

/** What the settings give, or why they cannot be used. */
export function Preview({ settings, preview, children }: Props) {
  const locale = useLocale();
  const { t, duration } = locale;
  if (!preview) return null;
  const { refusal, likely_length, colour_ups, schedule } = preview;
  return (
    <aside className={layout.preview} aria-label={t("settings.preview")}>
      {refusal && (
        <Refused text={describeFailure({ failure: refusal, player_name: null }, locale, settings.currency)} />
      )}
      <Figures>
        <Figure label={t("settings.length")}>{duration(preview.length)}</Figure>
        {!refusal && (
          <Figure label={t("settings.depth")}>{t("common.big_blinds", { count: preview.starting_big_blinds })}</Figure>
        )}
      </Figures>
      <BlindsChart schedule={preview.schedule} />
      {colour_ups.length > 0 && (
        <div>
          {colour_ups.map((race) => (
            <Hint key={race.period}>
              {t("designer.after_level", {
                level: schedule.slice(0, race.period).findLast((row) => row.level !== null)?.level ?? 0,
                race: racedOff(race, locale),
              })}
            </Hint>
          ))}
        </div>
      )}
      {children}
      {likely_length !== null && <Hint>{t("designer.likely_length", { length: duration(likely_length) })}</Hint>}
      {!refusal && <PrizePreview settings={settings} preview={preview} />}
    </aside>
  );
}

/** A bar for each level, as wide as it is long. Blinds grow by multiples, so height is their logarithm. */
function BlindsChart({ schedule }: { schedule: ScheduledPeriod[] }) {
  const { blinds } = useLocale();
  const levels = schedule.map(({ period }) => period).filter((period) => period.kind === "level");
  const scale = ({ big_blind, limits, bring_in }: (typeof levels)[number]) =>
    Math.log(Math.max(1, big_blind || (limits?.small_bet ?? bring_in ?? 0)));
  const heights = levels.map(scale);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  return (
    <figure className={styles.chart}>
      <div aria-hidden>
        {schedule.map(({ period }, row) => (
          <i
            key={row}
            style={{
              flexGrow: period.minutes,
              height: period.kind === "break" ? 0 : `${10 + (90 * (scale(period) - low)) / (high - low || 1)}%`,
            }}
          />
        ))}
      </div>
      <figcaption>
        {[levels[0], levels.at(-1)].map((level, index) => (
          <span key={index}>{level && blinds(level)}</span>
        ))}
      </figcaption>
    </figure>
  );
}
