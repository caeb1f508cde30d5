import type { Account } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Label } from "../../../../kit/words/keys";
import type { Column } from "../../../widgets/List";
import { useTournament } from "../context";

/** The columns for rebuys, add-ons and bounties, of those that this tournament has. */
export function useAccountColumns() {
  const { t, number } = useLocale();
  const { room, money } = useTournament();
  const { rebuys, add_ons, add_on_kinds, bounty, has_knockouts } = room.floor;
  const figures: [isUsed: unknown, Label, "rebuys" | "add_ons" | "knockouts" | "bounties_won", typeof number][] = [
    [rebuys, "cash.rebuys", "rebuys", number],
    [add_ons ?? add_on_kinds.length, "cash.add_ons", "add_ons", number],
    [has_knockouts && !bounty, "league.knockouts_short", "knockouts", number],
    [bounty, "cash.bounties", "bounties_won", money],
  ];
  return <Row>(accountOf: (row: Row) => Account | null): Column<Row>[] =>
    figures
      .filter(([isUsed]) => isUsed)
      .map(([, heading, field, write]) => ({
        heading: t(heading),
        fit: "figure",
        cell: (row) => {
          const figure = accountOf(row)?.[field] ?? 0;
          return figure > 0 && write(figure);
        },
      }));
}
