import type { ReactNode } from "react";
import type { Person, PokerPhoneView, Whereabouts } from "../../bindings";
import { classes } from "../../kit/classes";
import { Digits } from "../../kit/Digits";
import { hasEnded, hasStarted } from "../../kit/poker/levels";
import { useLocale } from "../../kit/locale";
import { entryNotice } from "../../projector/header/entryNotice";
import { ClockCard } from "../common/ClockCard";
import common from "../common/phone.module.css";
import { NamePicker } from "./NamePicker";
import styles from "./player.module.css";
import type { GamePageProps } from "./props";
import { SeatFigures } from "./SeatFigures";

/** The player's seat, the clock, and how the game stands. */
export function Now({ frame, game, me, onPick }: GamePageProps<PokerPhoneView>) {
  const locale = useLocale();
  const { t, number } = locale;
  const { clock, ahead, status, players, average, prize_pool, multiplier, registration } = game;
  const isOver = hasEnded(status) || game.is_overnight;
  return (
    <>
      {me && game.has_names && <You game={game} me={me} you={frame.you} onForget={() => onPick(null)} />}
      {!me && game.has_names && <NamePicker game={game.id} edition={frame.edition} onPick={onPick} />}
      {game.message && <p className={classes(common.card, styles.announcement)}>{game.message}</p>}
      {game.hand_for_hand !== null && (
        <p className={classes(common.card, styles.announcement)}>
          {t("projector_tournament.hand_for_hand", { hand: game.hand_for_hand })}
        </p>
      )}
      {!isOver && (game.is_time_to_bag || game.last_hands !== null) && (
        <p className={classes(common.card, styles.announcement)}>
          {game.last_hands === null ? t("phone.day_ends") : t("phone.last_hands", { count: game.last_hands })}
        </p>
      )}
      {isOver ? (
        <h2 className={classes(common.card, common.clock)}>
          {t(
            game.awaits_flights
              ? "phone.awaits_flights"
              : game.is_overnight
                ? "phone.overnight"
                : "projector_tournament.over",
          )}
        </h2>
      ) : (
        <ClockCard
          clock={clock}
          titles={game.titles}
          antePayer={game.ante_payer}
          ahead={ahead}
          hasStarted={hasStarted(status)}
        />
      )}
      <dl className={styles.figures}>
        {players && <Figure label={t("projector_poker.players_left")}>{players.map(number).join(" / ")}</Figure>}
        {average && !isOver && average[0] > 0 && (
          <Figure label={t("projector_poker.average_stack")}>
            {number(average[0])} <span className={common.muted}>{t("common.big_blinds", { count: average[1] })}</span>
          </Figure>
        )}
        {multiplier !== null && <Figure label={t("phone.multiplier")}>{locale.multiplier(multiplier)}</Figure>}
        {prize_pool !== null && (
          <Figure label={t("projector_poker.pool")}>
            <span className={common.gold}>{locale.money(prize_pool, game.currency)}</span>
          </Figure>
        )}
        {game.top_envelope !== null && !isOver && (
          <Figure label={t("phone.top_envelope")}>
            <span className={common.gold}>{locale.money(game.top_envelope, game.currency)}</span>
          </Figure>
        )}
        {clock.next_break && !isOver && (
          <Figure label={t("projector_poker.break_in")}>
            <Digits countdown={clock.next_break} ahead={ahead} />
          </Figure>
        )}
      </dl>
      {registration && !isOver && (
        <p className={classes(common.muted, common.clock)}>
          {entryNotice("registration", registration, ahead, locale)}
        </p>
      )}
    </>
  );
}

function Figure({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={common.card}>
      <dt className={common.muted}>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function You({
  game,
  me,
  you,
  onForget,
}: {
  game: PokerPhoneView;
  me: Person;
  you: Whereabouts | null;
  onForget: () => void;
}) {
  const { t, place } = useLocale();

  function whereabouts() {
    if (!you) return <p>{t("phone.not_entered")}</p>;
    if (you.place !== null && game.awaits_flights)
      return <p className={styles.verdict}>{t("phone.out_in_a_flight")}</p>;
    if (you.place !== null && game.is_flight) return <p className={styles.verdict}>{t("phone.out_of_flight")}</p>;
    if (you.place !== null)
      return (
        <p className={styles.verdict}>
          {t("phone.you_finished", { place: place({ place: you.place, tied: you.is_tied }) })}
        </p>
      );
    if (you.waiting !== null)
      return <p className={styles.verdict}>{t("projector_tournament.alternate", { turn: you.waiting })}</p>;
    if (you.has_won_table) return <p className={styles.verdict}>{t("phone.won_table")}</p>;
    const seat = you.moving_to ?? you.seat;
    return (
      <>
        {you.bag !== null && <p className={styles.verdict}>{t("phone.you_bagged", { chips: you.bag })}</p>}
        {seat ? <SeatFigures game={game} seat={seat} /> : <p>{t("phone.no_seat_yet")}</p>}
      </>
    );
  }

  return (
    <section className={classes(common.card, styles.you)}>
      <header>
        <h2>{you?.name ?? me.name}</h2>
        <button type="button" className={classes(common.quiet, common.muted)} onClick={onForget}>
          {t("phone.not_me")}
        </button>
      </header>
      {whereabouts()}
    </section>
  );
}
