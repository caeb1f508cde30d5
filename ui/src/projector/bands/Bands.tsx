import type { PokerPane } from "../../bindings";
import { useShows } from "../../kit/brand";
import { DealMade } from "../deal/DealMade";
import { Finalists } from "../finalists/Finalists";
import { HeadsUp } from "../finalists/HeadsUp";
import { Moves } from "../moves/Moves";
import { CalledClock } from "./CalledClock";
import styles from "./Bands.module.css";
import { HaltedTables } from "./HaltedTables";
import { Message } from "./Message";
import { planBands } from "./sharingSpace";
import { OptionalFigures } from "./OptionalFigures";
import { useSharedHeight } from "./sharedHeight";
import { RotatingBand } from "./RotatingBand";

/** The lower third of a pane, which shows the most urgent bands that fit. */
export function Bands({ pane, hasList, narrow }: { pane: PokerPane; hasList: boolean; narrow: boolean }) {
  const [ref, minHeight] = useSharedHeight();
  const { room, ahead } = pane;
  const { called_clock, halted_tables, deal } = room.floor;
  const isUnderList = hasList || pane.proposal !== null;
  const shows = useShows();
  const planned = shows("stacks") ? room : { ...room, largest_stack: null };
  const { alerts, players, turns, message } = planBands(planned, isUnderList, narrow);
  return (
    <div className={styles.shared} style={{ minHeight }}>
      <div ref={ref} className={styles.bands}>
        {alerts && (
          <div className={styles.alerts}>
            {halted_tables.length > 0 && <HaltedTables tables={halted_tables} />}
            {called_clock && <CalledClock call={called_clock} ahead={ahead} />}
          </div>
        )}
        {players === "moves" && <Moves room={room} narrow={narrow} crowded={alerts || message !== null} />}
        {players === "deal" && deal && <DealMade deal={deal} currency={room.currency} narrow={narrow} />}
        {players === "final_table" && <Finalists finalists={room.finalists} narrow={narrow} />}
        {players === "heads_up" && <HeadsUp finalists={room.finalists} />}
        {turns.length > 0 && <RotatingBand turns={turns} pane={pane} />}
        {message !== null && <Message text={message} />}
        {!isUnderList && <OptionalFigures pane={pane} />}
      </div>
    </div>
  );
}
