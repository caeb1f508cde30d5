import { useState } from "react";
import type { PointsRule, SampleNight } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { useClubQuery } from "../../shell/useClubQuery";
import { Refused } from "../../widgets/Dialog";
import { Field } from "../../widgets/Field";
import { List } from "../../widgets/List";
import { NumberInput } from "../../widgets/NumberInput";
import { isInFormula } from "./rule";
import styles from "./seasons.module.css";

const FACTS = [
  ["players", "seasons.preview_players"],
  ["buy_in", "settings.buy_in"],
  ["rebuys", "league.sample_rebuys"],
  ["knockouts", "league.sample_knockouts"],
] as const;
/** Of one player in one game. */
const MOST_TIMES = 9_999;

/** What the rule would give in a game of a size that the director chooses. */
export function PointsPreview({ rule }: { rule: PointsRule }) {
  const locale = useLocale();
  const { t, ordinal } = locale;
  const { describe } = useDesk();
  const [sample, setSample] = useState<SampleNight>({ players: 12, buy_in: 20, rebuys: 0, knockouts: 0 });
  const [rebuys, knockouts] = [Math.min(sample.rebuys, MOST_TIMES), Math.min(sample.knockouts, MOST_TIMES)];
  const preview = useClubQuery(queries.previewPoints(rule, { ...sample, rebuys, knockouts }));
  const hasFractions = preview?.points.some((points) => points % 100 !== 0) ?? false;
  return (
    <aside className={styles.preview}>
      <div className={styles.sample}>
        {FACTS.slice(0, rule.formula === "custom" ? undefined : 1).map(([fact, label]) => (
          <Field key={fact} label={t(label)}>
            <NumberInput value={sample[fact]} onChange={(value) => setSample({ ...sample, [fact]: value })} />
          </Field>
        ))}
      </div>
      {preview?.no_value && (
        <Refused text={t("league.sample_unscored", { why: t(`league.no_value_${preview.no_value}`) })} />
      )}
      {preview?.refusal && !isInFormula(preview.refusal) && (
        <Refused text={describe({ failure: preview.refusal, player_name: null })} />
      )}
      <List
        label={t("seasons.preview")}
        rows={(preview?.points ?? []).map((points, index) => ({ place: index + 1, points }))}
        keyOf={({ place }) => place}
        columns={[
          { heading: t("desk.place"), fit: "main", cell: ({ place }) => ordinal(place) },
          { heading: t("seasons.points"), fit: "figure", cell: ({ points }) => locale.points(points, hasFractions) },
        ]}
      />
    </aside>
  );
}
