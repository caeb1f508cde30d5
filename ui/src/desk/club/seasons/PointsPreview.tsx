import { useState } from "react";
import type { PointsRule } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { useClubQuery } from "../../shell/useClubQuery";
import { Refused } from "../../widgets/Dialog";
import { Field } from "../../widgets/Field";
import { List } from "../../widgets/List";
import { NumberInput } from "../../widgets/NumberInput";
import styles from "./seasons.module.css";

/** What the rule would give in a game of a size that the director chooses. */
export function PointsPreview({ rule }: { rule: PointsRule }) {
  const locale = useLocale();
  const { t, ordinal } = locale;
  const { describe } = useDesk();
  const [players, setPlayers] = useState(12);
  const preview = useClubQuery(queries.previewPoints(rule, players));
  const hasFractions = preview?.points.some((points) => points % 100 !== 0) ?? false;
  return (
    <aside className={styles.preview}>
      <Field label={t("seasons.preview_players")}>
        <NumberInput value={players} onChange={setPlayers} />
      </Field>
      {preview?.refusal && <Refused text={describe({ failure: preview.refusal, player_name: null })} />}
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
