import type { RoomView } from "../../bindings";
import { useShows } from "../../kit/brand";
import { useLocale } from "../../kit/locale";
import { Figure } from "../parts/Figure";
import { Pool } from "../parts/figures";
import { Fit } from "../parts/Fit";
import styles from "./lists.module.css";
import { Ranked } from "./Ranked";

/** Between two days: how many are through, and with how much. */
export function Bags({ room }: { room: RoomView }) {
  const { t, number } = useLocale();
  const shows = useShows();
  const { flights, bagged, leaders = [] } = room.floor.day ?? {};
  return (
    <div className={styles.underStrip}>
      <div className={styles.figures}>
        <Figure label={t("festival.players_through")} testId="through">
          {number(room.remaining)} / {number(room.entries)}
        </Figure>
        {bagged && <Figure label={t("projector_poker.average_stack")}>{number(room.average_stack)}</Figure>}
        {flights && (
          <Figure label={t("festival.flights_bagged")}>
            {number(flights.bagged)} / {number(flights.flights)}
          </Figure>
        )}
        {shows("pool") && room.prize_pool > 0 && <Pool room={room} />}
      </div>
      {leaders.length === 0 ? (
        <Fit className={styles.empty}>{t("festival.no_bags_yet")}</Fit>
      ) : (
        <Ranked
          title={t("festival.chip_leaders")}
          rows={leaders.map(([{ name }, chips], index) => ({ rank: number(index + 1), name, figure: number(chips) }))}
        />
      )}
    </div>
  );
}
