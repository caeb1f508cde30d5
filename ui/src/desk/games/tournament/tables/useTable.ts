import type { TableView } from "../../../../bindings";
import { queries } from "../../../../kit/queries";
import { useClubQuery } from "../../../shell/useClubQuery";
import { usePagedQuery } from "../../../shell/usePagedQuery";
import { useTournament } from "../context";

const TABLES_A_PAGE = 24;

export function useTable(number: number | null): TableView | null {
  const { game } = useTournament();
  return useClubQuery(number === null ? null : queries.table(game.id, number));
}

export function useTables(perPage = TABLES_A_PAGE) {
  const { game } = useTournament();
  const { page, pager } = usePagedQuery((slice) => queries.tables(game.id, slice), perPage);
  return { tables: page?.rows ?? [], pager };
}
