import { Diff, Trash2 } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../bindings";
import type { AdjustmentLine, Person, SeasonId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { signedPoints } from "../../../kit/season";
import { useDesk } from "../../shell/context";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Button, IconButton } from "../../widgets/Button";
import { Empty } from "../../widgets/Empty";
import { List } from "../../widgets/List";
import { Hint, Toolbar } from "../../widgets/Text";
import { AdjustDialog } from "./AdjustDialog";

/** The season's adjustments, or only those of one person. */
export function Adjustments({ season, person }: { season: SeasonId; person?: Person }) {
  const locale = useLocale();
  const { t, dateAndTime } = locale;
  const { attempt, notify } = useDesk();
  const [isAdding, setAdding] = useState(false);
  const { page, pager } = usePagedQuery((slice) => queries.adjustments(season, person?.id ?? null, slice), 50);
  if (!page) return null;

  async function remove({ id, person, points, reason }: AdjustmentLine) {
    await commands.removeAdjustment(season, id);
    const run = () => void attempt(() => commands.adjustPoints(season, person.id, points, reason));
    notify({ tone: "done", text: t("league.adjustment_removed"), action: { label: t("desk.undo"), run } });
  }

  const add = (
    <Button icon={Diff} onClick={() => setAdding(true)}>
      {t("league.adjust")}
    </Button>
  );

  return (
    <>
      {page.total === 0 && !person ? (
        <Empty title={t("league.no_adjustments")} text={t("league.adjustments_hint")}>
          {add}
        </Empty>
      ) : (
        <Toolbar end={add}>{page.total > 0 && <Hint>{t("league.adjustments_hint")}</Hint>}</Toolbar>
      )}
      {page.total > 0 && (
        <List
          label={t("league.adjustments")}
          rows={page.rows}
          keyOf={({ id }) => id}
          columns={[
            { heading: t("desk.player"), cell: ({ person }) => <b>{person.name}</b> },
            { heading: t("league.reason"), fit: "main", cell: ({ reason }) => reason },
            { heading: t("seasons.date"), cell: ({ at }) => dateAndTime(at) },
            { heading: t("seasons.points"), fit: "figure", cell: ({ points }) => signedPoints(points, locale) },
            {
              heading: "",
              cell: (line) => (
                <IconButton
                  size="small"
                  icon={Trash2}
                  label={t("league.remove_adjustment", { player: line.person.name })}
                  onClick={() => void attempt(() => remove(line))}
                />
              ),
            },
          ]}
        />
      )}
      {pager}
      {isAdding && <AdjustDialog season={season} person={person} onClose={() => setAdding(false)} />}
    </>
  );
}
