import { Printer } from "lucide-react";
import type { Entrant } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { SeasonsButton } from "../../../club/seasons/SeasonsButton";
import { ExportButton } from "../../../output/exports/ExportButton";
import { usePrinting } from "../../../output/printing/usePrinting";
import { usePagedQuery } from "../../../shell/usePagedQuery";
import { Button } from "../../../widgets/Button";
import { Empty } from "../../../widgets/Empty";
import { List, RowButton } from "../../../widgets/List";
import type { Column } from "../../../widgets/List";
import { Hint, Toolbar } from "../../../widgets/Text";
import { RunAgain } from "../../common/RunAgain";
import { usePoker } from "../context";

interface Props {
  /** After the place and the name. */
  columns: Column<Entrant>[];
  /** Added to the line above the list. */
  note?: string;
  /** Printing is the likeliest thing to do next. */
  suggestsPrinting?: boolean;
}

/** The places, then those still in. A name opens the player, which is the way to a correction. */
export function ResultsList({ columns, note, suggestsPrinting }: Props) {
  const { t, place } = useLocale();
  const { game, isOver, openPlayer } = usePoker();
  const { print } = usePrinting();

  const { page, pager } = usePagedQuery((slice) => queries.entrants(game.id, "out_first", slice), 100);
  if (!page) return null;
  if (page.total === 0) return <Empty title={t("desk.no_results")} text={t("desk.no_results_text")} />;

  const tools = (
    <>
      {isOver && !game.is_demo && <RunAgain game={game.id} />}
      {!game.is_demo && <SeasonsButton game={game.id} />}
      <ExportButton subject={{ kind: "results", game: game.id }} />
      <Button
        tone={suggestsPrinting ? "primary" : "plain"}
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
          {t("desk.results_hint")} {game.desk.seeded && t("desk.seeded")} {note}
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
          ...columns,
        ]}
      />
      {pager}
    </>
  );
}
