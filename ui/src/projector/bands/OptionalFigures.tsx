import type { PokerPane } from "../../bindings";
import { useShows } from "../../kit/brand";
import { useLocale } from "../../kit/locale";
import { computerTime, useNow } from "../../kit/time";
import styles from "./Bands.module.css";

/** The figures that are shown only if the club asks for them. */
export function OptionalFigures({ pane: { room } }: { pane: PokerPane }) {
  const { t, number } = useLocale();
  const shows = useShows();
  if (!shows("total_chips") && !shows("time_of_day")) return null;
  return (
    <div className={styles.extras}>
      <span data-testid="total-chips">
        {shows("total_chips") && (
          <>
            <small>{t("festival.total_chips")}</small> {number(room.chips_in_play)}
          </>
        )}
      </span>
      {shows("time_of_day") && <TimeOfDay />}
    </div>
  );
}

function TimeOfDay() {
  return <span data-testid="time-of-day">{useLocale().timeOfDay(computerTime(useNow(0), 0))}</span>;
}
