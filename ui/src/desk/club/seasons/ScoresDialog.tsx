import { commands } from "../../../bindings";
import type { Person, SeasonId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Dialog } from "../../widgets/Dialog";
import { List, RowButton } from "../../widgets/List";
import { Score } from "./Score";

interface Props {
  season: SeasonId;
  person: Person;
  hasFractions: boolean;
  onClose: () => void;
}

/** A player's every game of the season. A game's name opens it, which is the way to a correction. */
export function ScoresDialog({ season, person, hasFractions, onClose }: Props) {
  const { t, number, place, dateAndTime } = useLocale();
  const { attempt } = useDesk();
  const { page, pager } = usePagedQuery((slice) => queries.seasonScores(season, person.id, slice), 50);
  return (
    <Dialog wide title={person.name} subtitle={t("seasons.scores_text")} onClose={onClose}>
      <List
        label={t("seasons.scores")}
        rows={page?.rows ?? []}
        keyOf={({ game }) => game.id}
        columns={[
          { heading: "", cell: ({ game }) => t("seasons.game_number", { number: game.number }) },
          {
            heading: t("seasons.game"),
            fit: "main",
            cell: ({ game }) => (
              <RowButton onClick={() => void attempt(() => commands.showGame(game.id))}>{game.name}</RowButton>
            ),
          },
          { heading: t("seasons.date"), cell: ({ game }) => dateAndTime(game.played_at) },
          { heading: t("seasons.players"), fit: "figure", cell: ({ game }) => number(game.players) },
          { heading: t("desk.place"), fit: "figure", cell: ({ score }) => place(score) },
          {
            heading: t("seasons.points"),
            fit: "figure",
            cell: ({ score }) => <Score score={score} hasFractions={hasFractions} />,
          },
        ]}
      />
      {pager}
    </Dialog>
  );
}
