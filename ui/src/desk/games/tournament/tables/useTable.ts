import { useCallback } from "react";
import { commands } from "../../../../bindings";
import type { Slice, TableView } from "../../../../bindings";
import { useCurrent } from "../../../shell/context";
import { usePaged } from "../../../widgets/List";
import { useGame } from "../../poker/context";

const TABLES_A_PAGE = 24;

export function useTable(number: number | null): TableView | null {
  const { game } = useGame();
  return useCurrent(
    useCallback(async () => (number === null ? null : commands.table(game.id, number)), [game.id, number]),
  );
}

export function useTables() {
  const { game } = useGame();
  const fetch = useCallback((slice: Slice) => commands.tables(game.id, slice), [game.id]);
  const { page, pager } = usePaged(fetch, TABLES_A_PAGE);
  return { tables: page?.rows ?? [], pager };
}
