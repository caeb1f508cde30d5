import type { ChipCount, Proposal } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import { breakName } from "../../../poker/settings/breakName";
import { DepthChart } from "./DepthChart";
import styles from "./designer.module.css";

interface Props {
  proposals: Proposal[];
  chosen: Proposal;
  onChoose: (index: number) => void;
}

export function Proposals({ proposals, chosen, onChoose }: Props) {
  const { t, duration } = useLocale();
  return (
    <>
      <div role="group" aria-label={t("designer.proposals")} className={styles.proposals}>
        {proposals.map((it, index) => (
          <button key={index} type="button" aria-pressed={it === chosen} onClick={() => onChoose(index)}>
            <strong>{t("designer.stack", { chips: it.starting_chips, depth: it.starting_big_blinds })}</strong>
            <span>{t("designer.level_minutes", { minutes: it.level_minutes })}</span>
            <span>{t("designer.about", { length: duration(it.likely_length) })}</span>
          </button>
        ))}
      </div>
      <div className={styles.detail}>
        <div>
          <Stack label={t("designer.each_player")} chips={chosen.stack} />
          {chosen.extra_stack.length > 0 && <Stack label={t("designer.each_extra")} chips={chosen.extra_stack} />}
          <DepthChart points={chosen.chart} length={chosen.likely_length} />
        </div>
        <Levels proposal={chosen} />
      </div>
    </>
  );
}

function Stack({ label, chips }: { label: string; chips: ChipCount[] }) {
  const { number } = useLocale();
  return (
    <dl className={styles.stack}>
      <dt>{label}</dt>
      {chips.map(({ value, count }) => (
        <dd key={value}>
          {number(count)} × <b>{number(value)}</b>
        </dd>
      ))}
    </dl>
  );
}

function Levels({ proposal: { schedule, colour_ups, chart } }: { proposal: Proposal }) {
  const locale = useLocale();
  const { t, blinds, number } = locale;
  return (
    <div className={styles.levels} tabIndex={0} role="region" aria-label={t("settings.structure")}>
      <table>
        <thead>
          <tr>
            <th>{t("settings.column_level")}</th>
            <th>{t("designer.blinds")}</th>
            <th>{t("designer.left")}</th>
          </tr>
        </thead>
        <tbody>
          {schedule.map(({ level, period }, row) => {
            const left = chart.find((point) => point.level === level)?.players_left;
            return period.kind === "break" ? (
              <tr key={row}>
                <th colSpan={3}>{breakName(row, colour_ups, locale)}</th>
              </tr>
            ) : (
              <tr key={row}>
                <td>{level}</td>
                <td>{blinds({ ante: 0, ...period })}</td>
                <td>{left === undefined ? t("designer.spare") : number(left)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
