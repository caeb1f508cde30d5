import type { RoomView } from "../../bindings";
import { useShows } from "../../kit/brand";
import { useLocale } from "../../kit/locale";
import { Figure } from "../parts/Figure";
import { Pool } from "../parts/figures";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import { PrizeList } from "../prizes/PrizeList";
import { salesOf, stakesOf } from "../prizes/words";
import styles from "./Prizes.module.css";
import { Side } from "./Side";

/** The pool and what each place gets. A night with nothing to win shows its chips instead. */
export function Prizes({ room }: { room: RoomView }) {
  const locale = useLocale();
  const { t, number } = locale;
  const [hasPool, hasAwards] = [room.prize_pool > 0, room.floor.awards !== null];
  const shows = useShows();
  const facts = shows("stakes") ? [...stakesOf(room, locale), salesOf(room, locale).join(" · ")].filter(Boolean) : [];
  const listsPrizes = shows("prizes") && (hasPool || hasAwards) && !room.floor.deal;
  const showsPool = shows("pool") && hasPool;
  const showsChips = shows("pool") && !hasPool && !hasAwards;
  if (!showsPool && !showsChips && !listsPrizes && facts.length === 0) return null;
  return (
    <Side of="money" hasList={listsPrizes}>
      <div>
        {showsPool && <Pool room={room} />}
        {listsPrizes && !showsPool && <Label>{t("projector_tournament.prizes")}</Label>}
        {showsChips && <Figure label={t("projector_poker.chips_in_play")}>{number(room.chips_in_play)}</Figure>}
        {facts.map((fact, line) => (
          <Fit key={line} className={styles.fact} testId="stake">
            {fact}
          </Fit>
        ))}
      </div>
      {listsPrizes && <PrizeList room={room} />}
    </Side>
  );
}
