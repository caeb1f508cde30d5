import { Printer } from "lucide-react";
import type { Tile } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { SeasonsButton } from "../../../club/seasons/SeasonsButton";
import { ExportButton } from "../../../output/exports/ExportButton";
import { usePrinting } from "../../../output/printing/usePrinting";
import { Button } from "../../../widgets/Button";
import { Empty } from "../../../widgets/Empty";
import type { Column } from "../../../widgets/List";
import { Hint, Toolbar } from "../../../widgets/Text";
import { RunAgain } from "../../common/RunAgain";
import { useRound } from "../context";
import { placesDiffer, Ranking } from "./Ranking";

/** `columns` follow the score. */
export function Results({ columns }: { columns: Column<Tile>[] }) {
  const { t, ordinal } = useLocale();
  const { round, board, tiles } = useRound();
  const { print } = usePrinting();
  if (tiles.length === 0) return <Empty title={t("desk.no_results")} text={t("desk.nobody_yet_text")} />;

  const isCompleted = board.status === "completed";
  const place: Column<Tile>[] = placesDiffer(tiles)
    ? [{ heading: t("quiz.place"), fit: "figure", cell: ({ place }) => place && <strong>{ordinal(place)}</strong> }]
    : [];
  const overrule: Column<Tile>[] = isCompleted
    ? [{ heading: "", fit: "figure", cell: (tile) => <Overrule tile={tile} /> }]
    : [];
  const tools = (
    <>
      {isCompleted && <RunAgain game={round.id} />}
      <SeasonsButton game={round.id} />
      <ExportButton subject={{ kind: "results", game: round.id }} />
      <Button icon={Printer} onClick={() => print({ kind: "game", game: round.id, sheet: "results" }, "viewer")}>
        {t("desk.print_results")}
      </Button>
    </>
  );
  return (
    <>
      <Toolbar end={tools}>
        <Hint>{t(isCompleted ? "quiz.results_final" : "quiz.results_so_far")}</Hint>
      </Toolbar>
      <Ranking columns={[...columns, ...place, ...overrule]} />
      {placesDiffer(tiles) && <Hint>{t("quiz.places_differ")}</Hint>}
    </>
  );
}

function Overrule({ tile: { person, qualifies } }: { tile: Tile }) {
  const { t } = useLocale();
  const { tiles, open, score } = useRound();
  const action = (name: "add" | "remove" | "replace", onClick: () => void) => (
    <Button size="small" tone="quiet" aria-label={`${t(`quiz.qualifier_${name}`)} ${person.name}`} onClick={onClick}>
      {t(`quiz.qualifier_${name}`)}
    </Button>
  );
  if (!qualifies) return action("add", () => void score({ op: "change_qualifiers", add: person.id, remove: null }));
  return (
    <>
      {tiles.some((other) => !other.qualifies) && action("replace", () => open({ kind: "replace", player: person.id }))}
      {action("remove", () => void score({ op: "change_qualifiers", add: null, remove: person.id }))}
    </>
  );
}
