import type { SeatView, TableView } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useStableHandler } from "../../common/useStableHandler";
import { useTournament } from "../context";
import { Table } from "./Table";
import styles from "./tables.module.css";

interface Props {
  tables: TableView[];
  onSeat: (seat: SeatView) => void;
  /** Makes the felt a button. */
  onTable?: (table: number) => void;
  /** Empty seats can be chosen too. */
  choosing?: boolean;
  /** The seat to mark at each table. */
  bigBlinds?: ReadonlyMap<number, number>;
}

/** Tables drawn as tables, with seats running clockwise. */
export function Tables({ tables, onSeat, onTable, choosing, bigBlinds }: Props) {
  const { game, room } = useTournament();
  const short = game.desk.needs.filter((need) => need.kind === "table_should_halt");
  const chooseSeat = useStableHandler(onSeat);
  const chooseTable = useStableHandler((table: number) => onTable?.(table));
  return (
    <div className={classes(styles.tables, tables.length <= 4 && styles.few)}>
      {tables.map((table) => (
        <Table
          key={table.number}
          table={table}
          shortBy={short.find((it) => it.table === table.number)?.count}
          turn={game.desk.floor.break_order.indexOf(table.number) + 1}
          bigBlind={bigBlinds && (bigBlinds.get(table.number) ?? null)}
          currency={room.currency}
          choosing={choosing}
          onSeat={chooseSeat}
          onTable={onTable && chooseTable}
        />
      ))}
    </div>
  );
}
