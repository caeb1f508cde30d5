import type { Entrant } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Column } from "../../../widgets/List";
import { ResultsList } from "../../poker/results/ResultsList";
import { useAccountColumns } from "../cash/useAccountColumns";
import { Winnings } from "../cash/Winnings";
import { useTournament } from "../context";
import { Remarks } from "./Remarks";

export function Results() {
  const { t } = useLocale();
  const { room, isOver, money } = useTournament();
  const accountColumns = useAccountColumns();
  const { deal } = room.floor;
  const reentries: Column<Entrant> = {
    heading: t("desk.reentries"),
    fit: "figure",
    cell: ({ standing }) => standing.entries > 1 && standing.entries - 1,
  };
  const prize = ({ standing: { finish }, account }: Entrant) =>
    finish && <Winnings account={account ?? { prize: finish.prize, award: null }} />;
  return (
    <ResultsList
      columns={[
        { heading: "", cell: (entrant) => <Remarks entrant={entrant} /> },
        ...(room.reentry || room.entries > room.people ? [reentries] : []),
        ...accountColumns(({ account }: Entrant) => account),
        { heading: t("desk.prize"), fit: "figure", cell: prize },
      ]}
      note={
        deal
          ? t(deal.left_to_play > 0 ? "cash.dealt_with_rest" : "cash.dealt", { amount: money(deal.left_to_play) })
          : undefined
      }
      suggestsPrinting={isOver}
    />
  );
}
