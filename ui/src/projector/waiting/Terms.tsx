import type { RoomView } from "../../bindings";
import { useShows } from "../../kit/brand";
import { useLocale } from "../../kit/locale";
import { Figure } from "../parts/Figure";
import { Pool } from "../parts/figures";
import { Fit } from "../parts/Fit";
import { stakesOf } from "../prizes/words";
import styles from "./Waiting.module.css";

/** What it costs and what can be won. No price is shown when the prizes are not cash. */
export function Terms({ room }: { room: RoomView }) {
  const locale = useLocale();
  const { t, money } = locale;
  const { awards } = room.floor;
  const shows = useShows();
  const stakes = shows("stakes") ? stakesOf(room, locale) : [];
  return (
    <>
      {shows("prizes") && awards?.[0] && (
        <div className={styles.across}>
          <Figure label={t("projector_tournament.first_prize")} money wraps>
            {locale.award(awards[0])}
          </Figure>
        </div>
      )}
      {!awards && (
        <Figure label={t("projector_poker.buy_in")} money={room.buy_in > 0}>
          {room.buy_in > 0 ? money(room.buy_in, room.currency) : t("projector_poker.freeroll")}
        </Figure>
      )}
      {shows("pool") && (room.buy_in > 0 || room.prize_pool > 0) && <Pool room={room} />}
      {stakes.length > 0 && (
        <Fit className={styles.stakes} testId="stake" wraps>
          {stakes.join(" · ")}
        </Fit>
      )}
    </>
  );
}
