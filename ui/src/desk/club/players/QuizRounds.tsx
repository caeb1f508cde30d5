import { commands } from "../../../bindings";
import type { PlayerId, RoundPlayed } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { useClubQuery } from "../../shell/useClubQuery";
import { Empty } from "../../widgets/Empty";
import { List, RowButton } from "../../widgets/List";
import { Badge, Hint } from "../../widgets/Text";
import { TierTable } from "./TierTable";

export function QuizRounds({ player }: { player: PlayerId }) {
  const { t } = useLocale();
  const history = useClubQuery(queries.quizHistory(player));
  return (
    <>
      {history?.tiers.some(({ correct, wrong }) => correct + wrong > 0) && (
        <TierTable rows={[{ name: t("contest.all_swedish_rounds"), tiers: history.tiers }]} />
      )}
      {history && <Rounds rounds={history.rounds} />}
    </>
  );
}

function Rounds({ rounds }: { rounds: RoundPlayed[] }) {
  const { t, ordinal, dateAndTime } = useLocale();
  const { attempt } = useDesk();
  if (rounds.length === 0) return <Empty title={t("contest.no_history")} text={t("contest.no_history_text")} />;
  const title = ({ game, name, contest }: RoundPlayed) => (
    <>
      <RowButton onClick={() => void attempt(() => commands.showGame(game))}>{name}</RowButton>
      {contest && <Hint>{contest}</Hint>}
    </>
  );
  return (
    <List
      label={t("contest.history")}
      rows={rounds}
      keyOf={({ game }) => game}
      columns={[
        { heading: t("contest.round"), fit: "main", cell: title },
        { heading: t("contest.date"), cell: ({ started_at }) => started_at !== null && dateAndTime(started_at) },
        { heading: t("settings.format"), cell: ({ format }) => t(`formats.${format ?? "paper"}`) },
        {
          heading: t("contest.rank"),
          fit: "figure",
          cell: ({ tile, players }) => t("contest.rank_of", { rank: ordinal(tile.place ?? tile.rank), players }),
        },
        {
          heading: t("contest.score"),
          fit: "figure",
          cell: ({ tile }) => (tile.mark ? t("common.paper_points", { points: tile.mark.score }) : tile.score_line),
        },
        { heading: "", cell: ({ tile }) => tile.qualifies && <Badge>{t("contest.qualified")}</Badge> },
      ]}
    />
  );
}
