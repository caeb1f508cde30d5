import type { Tile } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Column } from "../../../widgets/List";
import { useRound } from "../context";
import { Results } from "../results/Results";
import { TIE_BREAK_CELLS, tieBreaksOf } from "./marks";

export function PaperResults() {
  const { t, exact } = useLocale();
  const { more_tie_breaks = [] } = useRound().round.desk.settings;
  const columns = TIE_BREAK_CELLS.slice(0, 1 + more_tie_breaks.length).map((cell, index): Column<Tile> => ({
    heading: t(`quiz.${cell}`),
    fit: "figure",
    cell: ({ mark }) => {
      const value = tieBreaksOf(mark)[index] ?? null;
      return value !== null && exact(value);
    },
  }));
  return <Results columns={columns} />;
}
