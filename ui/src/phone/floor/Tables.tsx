import { ChevronLeft, Hourglass } from "lucide-react";
import type { CalledClock, Person, PokerPane, RoomView, SeatView, Span } from "../../bindings";
import { stageOf } from "../../kit/poker/calledClock";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { queries } from "../../kit/queries";
import { useNow } from "../../kit/time";
import { useQueryAt } from "../../kit/useQueryAt";
import { Message } from "../common/Page";
import common from "../common/phone.module.css";
import { useFloor } from "./context";
import styles from "./floor.module.css";

const JUST_OUT = { offset: 0, limit: 4 };

interface Props {
  pane: PokerPane;
  table: number | null;
  onTable: (table: number | null) => void;
  onChoose: (player: Person) => void;
}

/** The tables' numbers, and then one table's seats. */
export function Tables(props: Props) {
  const { pane, table, onTable, onChoose } = props;
  const { t, table: tableName, place } = useLocale();
  const { id, edition } = useFloor();
  const { rebuys, table_names } = pane.room.floor;
  const numbers = useQueryAt(queries.tableNumbers(id), edition).value;
  // Someone who rebuys has no seat to be found by.
  const justOut =
    useQueryAt(rebuys?.period.kind === "open" ? queries.places(id, JUST_OUT) : null, edition).value?.rows ?? [];
  const shown = numbers?.length === 1 ? numbers[0] : numbers?.find((number) => number === table);
  return (
    <>
      {numbers?.length === 0 && <Message>{t(whyNoTables(pane.room))}</Message>}
      {shown === undefined ? (
        <div className={styles.tables}>
          {!!numbers?.length && <h2>{t("phone.choose_table")}</h2>}
          {numbers?.map((number) => (
            <button key={number} type="button" aria-label={tableName(number)} onClick={() => onTable(number)}>
              {number}
              <small>{new Map(table_names).get(number)}</small>
            </button>
          ))}
        </div>
      ) : (
        <Table key={shown} {...props} number={shown} isOnlyTable={numbers?.length === 1} />
      )}
      {justOut.length > 0 && <h2>{t("phone.just_out")}</h2>}
      <ul className={common.rows}>
        {justOut.map((out) => (
          <li key={out.player.id}>
            <button type="button" onClick={() => onChoose(out.player)}>
              <span className={common.grows}>{out.player.name}</span>
              <span className={common.muted}>{place(out)}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function whyNoTables({ status, scene }: RoomView) {
  if (status === "registering") return "phone.no_tables";
  return scene === "bags" ? "phone.overnight" : "projector_tournament.over";
}

function Table({ pane, number, isOnlyTable, onTable, onChoose }: Props & { number: number; isOnlyTable: boolean }) {
  const { t, table: tableName } = useLocale();
  const { id, edition, play } = useFloor();
  const { called_clock: call } = pane.room.floor;
  const table = useQueryAt(queries.table(id, number), edition).value;
  return (
    <>
      <div className={styles.tableHead}>
        {!isOnlyTable && (
          <button
            type="button"
            aria-label={t("phone.all_tables")}
            className={common.withIcon}
            onClick={() => onTable(null)}
          >
            <ChevronLeft />
          </button>
        )}
        <h2>{tableName(number)}</h2>
        <button
          type="button"
          className={classes(common.withIcon, call && common.primary)}
          onClick={() => play(call ? { op: "end_call" } : { op: "call_clock", table: number })}
        >
          <Hourglass size={18} />
          {call ? <Count call={call} ahead={pane.ahead} /> : t("floor.call_clock")}
        </button>
      </div>
      <ol className={styles.seats}>
        {table?.seats.map((seat) => (
          <SeatButton key={seat.seat.seat} view={seat} onChoose={onChoose} />
        ))}
      </ol>
    </>
  );
}

function Count({ call, ahead }: { call: CalledClock; ahead: Span }) {
  const { t, phrases, number } = useLocale();
  const { stage, seconds } = stageOf(call, useNow(ahead, call.until));
  return stage === "dead" ? t("floor.call_dead") : phrases([number(seconds), t("floor.stop")]);
}

function SeatButton({
  view: { seat, occupant, awaited, is_closed },
  onChoose,
}: {
  view: SeatView;
  onChoose: (player: Person) => void;
}) {
  const { t } = useLocale();
  const player = occupant?.player ?? awaited;
  const note = occupant
    ? occupant.moving_to
      ? t("projector_poker.table_move")
      : occupant.away && t("desk.away")
    : awaited && t("desk.on_the_way");
  return (
    <li>
      <button type="button" disabled={!player} onClick={() => player && onChoose(player)}>
        <b>{seat.seat}</b>
        <span className={common.grows}>
          {player?.name ?? t(is_closed ? "floor.seat_closed" : "desk.free_seat")}
          {note && <small>{note}</small>}
        </span>
      </button>
    </li>
  );
}
