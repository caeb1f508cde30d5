import type { PokerPane, Scene } from "../../bindings";
import { DealMade } from "../deal/DealMade";
import { Finalists } from "../finalists/Finalists";
import { HeadsUp } from "../finalists/HeadsUp";
import { Moves } from "../moves/Moves";
import { CalledClock } from "./CalledClock";
import styles from "./Foot.module.css";
import { Halt } from "./Halt";
import { Message } from "./Message";
import { planFoot } from "./plan";
import { Turns } from "./Turns";

/** The lower third, which goes to whatever matters most. */
export function Foot({ pane, scene, narrow }: { pane: PokerPane; scene: Scene; narrow: boolean }) {
  const { room, ahead, proposal } = pane;
  const { called_clock, short_tables, table_names, deal } = room.floor;
  const { alerts, players, turns, message } = planFoot(room, scene, narrow);
  // Offers name everyone who is left, and so does the deal that was made.
  const isDealing = proposal !== null || deal !== null;
  return (
    <div className={styles.foot}>
      {alerts && (
        <div className={styles.alerts}>
          {short_tables.length > 0 && <Halt tables={short_tables} names={table_names} />}
          {called_clock && <CalledClock call={called_clock} names={table_names} ahead={ahead} />}
        </div>
      )}
      {players === "moves" && <Moves room={room} narrow={narrow} crowded={alerts || message !== null} />}
      {deal && !proposal && players !== "moves" && scene !== "seat_draw" && (
        <DealMade deal={deal} currency={room.currency} narrow={narrow} />
      )}
      {!isDealing && players === "final_table" && <Finalists finalists={room.finalists} narrow={narrow} />}
      {!isDealing && players === "heads_up" && <HeadsUp finalists={room.finalists} />}
      {!isDealing && turns.length > 0 && <Turns turns={turns} pane={pane} />}
      {message !== null && <Message text={message} />}
    </div>
  );
}
