import { Coffee } from "lucide-react";
import type { ClockView, PokerPane, Span } from "../../bindings";
import { useShows } from "../../kit/brand";
import { useLocale } from "../../kit/locale";
import { computerTime, timeLeft } from "../../kit/time";
import { Fit } from "../parts/Fit";
import { Remaining } from "../parts/Remaining";
import { useNowAt } from "../parts/useNowAt";
import styles from "./Dial.module.css";
import { useBlindsAreNew } from "./phase";
import { BubbleTag, StateTag } from "./StateTag";
import { anteOf, periodName } from "./words";

/** Level, time and blinds. A break shows the blinds that follow it. */
export function Dial({ pane }: { pane: PokerPane }) {
  const locale = useLocale();
  const { clock, ante_payer } = pane.room;
  const blinds = clock.blinds ?? clock.next_blinds;
  const ante = blinds && anteOf(blinds, ante_payer, locale);
  const onBreak = clock.level === null;
  return (
    <div className={styles.dial}>
      <Fit className={styles.period}>
        {onBreak && <Coffee />}
        <span data-testid="level">{periodName(clock, pane.room.titles, locale)}</span>
        <StateTag pane={pane} />
        <BubbleTag room={pane.room} />
      </Fit>
      <Remaining className={styles.time} countdown={clock.left} ahead={pane.ahead} testId="time" />
      <Progress clock={clock} ahead={pane.ahead} />
      {onBreak && (
        <Fit className={styles.coming}>
          {[locale.t("projector_poker.after_break"), pane.room.titles.next_game].filter(Boolean).join(" · ")}
        </Fit>
      )}
      {blinds && (
        <Fit className={onBreak ? styles.comingBlinds : styles.blinds} testId="blinds">
          {locale.blinds(blinds)}
        </Fit>
      )}
      {ante && <Fit className={styles.ante}>{ante}</Fit>}
      <Outlook pane={pane} />
    </div>
  );
}

/** The bar moves this often in a level. Finer steps cannot be seen from a table, and each one is painted. */
const PROGRESS_STEPS = 250;

function Progress({ clock: { left, length }, ahead }: { clock: ClockView; ahead: Span }) {
  const steps =
    left.kind === "running"
      ? Array.from({ length: PROGRESS_STEPS }, (_, step) => left.until - (step * length) / PROGRESS_STEPS)
      : [];
  const done = Math.max(0, 1 - timeLeft(left, useNowAt(steps, ahead)) / length);
  return (
    <div className={styles.track}>
      <div className={styles.done} style={{ width: `${(done * 100).toFixed(1)}%` }} />
    </div>
  );
}

/** The last line: what comes next. */
function Outlook({ pane }: { pane: PokerPane }) {
  const locale = useLocale();
  const { t } = locale;
  const { clock, ante_payer } = pane.room;
  const shows = useShows();
  const line = (text: string) => <Fit className={styles.outlook}>{text}</Fit>;
  const hand = pane.room.floor.hand_for_hand;

  const { day } = pane.room.floor;
  const areBlindsNew = useBlindsAreNew(pane);

  if (day && (day.is_time_to_bag || day.last_hands !== null)) {
    return (
      <Fit className={styles.notice} testId="day-ends">
        {day.last_hands === null ? t("festival.bag_up") : t("festival.last_hands", { count: day.last_hands })}
      </Fit>
    );
  }
  if (areBlindsNew) {
    return <Fit className={styles.notice}>{t("projector_poker.new_blinds")}</Fit>;
  }
  if (hand !== null && clock.level !== null) {
    return (
      <Fit className={styles.notice} testId="hand-for-hand">
        {t("projector_tournament.hand_for_hand", { hand })}
      </Fit>
    );
  }
  if (clock.level === null) {
    if (clock.left.kind === "held") return null;
    return line(t("projector_poker.resumes", { time: locale.timeOfDay(computerTime(clock.left.until, pane.ahead)) }));
  }
  if (!shows("next_blinds")) return null;
  if (!clock.next_blinds) return line(t("projector_poker.last_level"));
  const parts = [
    pane.room.titles.next_game,
    locale.blinds(clock.next_blinds),
    anteOf(clock.next_blinds, ante_payer, locale),
  ];
  return line(t("projector_poker.next_blinds", { blinds: parts.filter(Boolean).join(" · ") }));
}
