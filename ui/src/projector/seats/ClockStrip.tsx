import type { PokerPane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useBlindsAreNew } from "../clock/phase";
import { BubbleTag, StateTag } from "../clock/StateTag";
import { anteOf, periodName } from "../clock/words";
import { PlayersLeft } from "../parts/figures";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import { Remaining } from "../parts/Remaining";
import { StartNotice } from "../waiting/StartNotice";
import styles from "./ClockStrip.module.css";

/** Above the seat list: when play starts, and from then on the clock. */
export function ClockStrip({ pane }: { pane: PokerPane }) {
  const { t } = useLocale();
  return (
    <div className={styles.strip}>
      {pane.room.status === "starting" ? (
        <>
          <Fit className={styles.invitation}>{t("projector_poker.find_seat")}</Fit>
          <StartNotice pane={pane} />
        </>
      ) : (
        <RunningClock pane={pane} />
      )}
      <div className={styles.players}>
        <PlayersLeft room={pane.room} />
      </div>
    </div>
  );
}

function RunningClock({ pane }: { pane: PokerPane }) {
  const locale = useLocale();
  const { clock, ante_payer } = pane.room;
  const blinds = clock.blinds ?? clock.next_blinds;
  const hand = pane.room.floor.hand_for_hand;
  const areNew = useBlindsAreNew(pane);
  const title = locale.t(
    areNew ? "projector_poker.new_blinds" : clock.blinds ? "projector_poker.blinds" : "projector_poker.after_break",
  );
  return (
    <>
      <div>
        <Label className={styles.period}>
          <span data-testid="level">{periodName(clock, pane.room.titles, locale)}</span>
          {hand !== null && ` · ${locale.t("projector_tournament.hand_for_hand", { hand })}`}
          <StateTag pane={pane} />
          <BubbleTag room={pane.room} />
        </Label>
        <Remaining className={styles.figure} countdown={clock.left} ahead={pane.ahead} testId="time" />
      </div>
      {blinds && (
        <div>
          <Label>
            {[(blinds.big_blind > 0 || !clock.blinds) && title, anteOf(blinds, ante_payer, locale)]
              .filter(Boolean)
              .join(" · ")}
          </Label>
          <Fit className={styles.figure} testId="blinds">
            {locale.blinds(blinds)}
          </Fit>
        </div>
      )}
    </>
  );
}
