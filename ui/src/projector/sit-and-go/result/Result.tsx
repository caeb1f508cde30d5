import type { Rating, RoomView, SngView } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { ReelSymbol } from "../../../kit/reel/ReelSymbol";
import { Fit } from "../../parts/Fit";
import tones from "../../parts/tones.module.css";
import { Confetti } from "../../parts/Confetti";
import styles from "./Result.module.css";

/** The four places, with what each won and how each rating moved. */
export function Result({ room, sng }: { room: RoomView; sng: SngView }) {
  const { t, money, multiplier, place } = useLocale();
  return (
    <div className={styles.scene}>
      <Confetti />
      <ol className={styles.places}>
        {room.placings.map((placing) => (
          <li
            key={placing.player.id}
            className={classes(styles.row, placing.place === 1 ? tones.medal : styles.beaten)}
            style={{ animationDelay: `${0.3 * (room.placings.length - placing.place)}s` }}
            data-testid="placing"
          >
            <Fit className={styles.place}>{place(placing)}</Fit>
            <Fit className={styles.name} wraps>
              {placing.player.name}
            </Fit>
            <Fit className={styles.prize}>{placing.prize > 0 && money(placing.prize, room.currency)}</Fit>
            <Change rating={sng.players.find(({ player }) => player.id === placing.player.id)?.rating} />
          </li>
        ))}
      </ol>
      {sng.drawn && (
        <Fit className={styles.totals}>
          <ReelSymbol symbol={sng.drawn.symbol} size="1em" />
          {multiplier(sng.drawn.multiplier)} · {t("projector_poker.pool")} {money(room.prize_pool, room.currency)}
        </Fit>
      )}
    </div>
  );
}

function Change({ rating }: { rating?: Rating | null }) {
  const { t, number, signed } = useLocale();
  if (!rating || rating.change === null) return null;
  return (
    <div className={styles.rating}>
      <Fit className={classes(styles.change, rating.change < 0 && styles.loss)}>{signed(rating.change)}</Fit>
      <Fit className={styles.journey}>
        {t("projector_sng.rating_of", { rating: rating.shown_before })} → {number(rating.shown_after)}
      </Fit>
    </div>
  );
}
