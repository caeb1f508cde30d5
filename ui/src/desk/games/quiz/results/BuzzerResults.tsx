import type { Tile } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Column } from "../../../widgets/List";
import { useRound } from "../context";
import { Results } from "./Results";
import { RoundTiers } from "./RoundTiers";

export function BuzzerResults() {
  const { t, number } = useLocale();
  const { rule, set, teams } = useRound().board;
  const team = ({ team }: Tile) =>
    teams.filter((it) => it.number === team).map(({ name, points }) => `${name} · ${t("quiz.points", { points })}`);
  const columns: (Column<Tile> | false)[] = [
    // A winner's main line, and that of someone who is out, names no points.
    { heading: "", fit: "figure", cell: ({ state, points }) => state !== "playing" && t("quiz.points", { points }) },
    { heading: "", fit: "figure", cell: (tile) => tile.score_line },
    { heading: t("quiz.correct"), fit: "figure", cell: (tile) => number(tile.correct) },
    { heading: t("quiz.wrong"), fit: "figure", cell: (tile) => number(tile.misses) },
    Boolean(set?.to_win) && { heading: t("quiz.sets"), fit: "figure", cell: (tile) => number(tile.sets_won) },
    teams.length > 0 && { heading: t("quiz.team"), cell: team },
  ];
  return (
    <>
      <Results columns={columns.filter((column) => column !== false)} />
      {rule?.has_tiers && <RoundTiers />}
    </>
  );
}
