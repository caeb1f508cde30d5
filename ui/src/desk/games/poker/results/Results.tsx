import { Printer } from "lucide-react";
import type { Entrant } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { RatingChange } from "../../../club/ratings/RatingChange";
import { SeasonsButton } from "../../../club/seasons/SeasonsButton";
import { ExportButton } from "../../../output/exports/ExportButton";
import { usePrinting } from "../../../output/printing/usePrinting";
import { usePagedQuery } from "../../../shell/usePagedQuery";
import { Button } from "../../../widgets/Button";
import { Empty } from "../../../widgets/Empty";
import { List, RowButton } from "../../../widgets/List";
import type { Column } from "../../../widgets/List";
import { Hint, Toolbar } from "../../../widgets/Text";
import { useAccountColumns } from "../../tournament/cash/useAccountColumns";
import { Winnings } from "../../tournament/cash/Winnings";
import { Remarks } from "../../tournament/results/Remarks";
import { useGame } from "../context";

/** The places, then those still in. A name opens the player, which is the way to a correction. */
export function Results() {
  const { t, place } = useLocale();
  const { game, room, isOver, money, openPlayer } = useGame();
  const { print } = usePrinting();
  const accountColumns = useAccountColumns();
  const { page, pager } = usePagedQuery((slice) => queries.entrants(game.id, "out_first", slice), 100);
  if (!page) return null;
  if (page.total === 0) return <Empty title={t("desk.no_results")} text={t("desk.no_results_text")} />;

  const prize = ({ standing: { finish }, account }: Entrant) =>
    finish && <Winnings account={account ?? { prize: finish.prize, award: null }} />;
  const { deal } = room.floor;
  const sng = room.sit_and_go;
  const reentries: Column<Entrant> = {
    heading: t("desk.reentries"),
    fit: "figure",
    cell: ({ standing }) => standing.entries > 1 && standing.entries - 1,
  };
  const ratings: Column<Entrant> = {
    heading: t("sng.rating"),
    fit: "figure",
    cell: ({ person }) => {
      const rating = sng?.players.find(({ player }) => player.id === person.id)?.rating;
      return rating && <RatingChange rating={rating.shown_after} change={rating.change} />;
    },
  };
  const tools = (
    <>
      {!game.is_demo && <SeasonsButton game={game.id} />}
      <ExportButton subject={{ kind: "results", game: game.id }} />
      <Button
        tone={isOver && !sng ? "primary" : "plain"}
        icon={Printer}
        onClick={() => print({ kind: "game", game: game.id, sheet: "results" }, "viewer")}
      >
        {t("desk.print_results")}
      </Button>
    </>
  );
  return (
    <>
      <Toolbar end={tools}>
        <Hint>
          {t("desk.results_hint")} {game.desk.seeded && t("desk.seeded")}{" "}
          {deal &&
            t(deal.left_to_play > 0 ? "cash.dealt_with_rest" : "cash.dealt", { amount: money(deal.left_to_play) })}
        </Hint>
      </Toolbar>
      <List
        label={t("desk.tab_results")}
        rows={page.rows}
        keyOf={({ person }) => person.id}
        columns={[
          {
            heading: t("desk.place"),
            fit: "figure",
            cell: ({ standing }) => (standing.finish ? place(standing.finish) : "–"),
          },
          {
            heading: t("desk.player"),
            fit: "main",
            cell: ({ person }) => <RowButton onClick={() => openPlayer(person.id)}>{person.name}</RowButton>,
          },
          { heading: "", cell: (entrant) => <Remarks entrant={entrant} /> },
          ...(sng ? [ratings] : room.reentry || room.entries > room.people ? [reentries] : []),
          ...accountColumns(({ account }: Entrant) => account),
          { heading: t("desk.prize"), fit: "figure", cell: prize },
        ]}
      />
      {pager}
    </>
  );
}
