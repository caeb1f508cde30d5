import type { Person, PokerPhoneView } from "../../bindings";
import { blindsOf, nameOf } from "../../kit/poker/levels";
import { useLocale } from "../../kit/locale";
import { queries } from "../../kit/queries";
import { useQueryAt } from "../../kit/useQueryAt";
import { anteOf } from "../../projector/clock/words";
import { placesOf, prizeWords, winsSomething } from "../../projector/prizes/words";
import { Message } from "../common/Page";
import styles from "../common/phone.module.css";
import { PagedRows, Row } from "./PagedRows";

export interface ListProps {
  game: PokerPhoneView;
  me: Person | null;
  edition: number;
}

/** Everyone still in by name, and the waiting list among them. */
export function Seats({ game, me, edition }: ListProps) {
  const { t, seat: seatName } = useLocale();
  return (
    <PagedRows pageAt={(slice) => queries.seatList(game.id, slice)} edition={edition} empty={t("phone.no_players")}>
      {({ rows }) =>
        rows.map(({ person, seat, waiting }) => (
          <Row
            key={person.id}
            isCurrent={person.id === me?.id}
            end={seat ? seatName(seat) : waiting !== null && t("projector_tournament.alternate", { turn: waiting })}
          >
            {person.name}
          </Row>
        ))
      }
    </PagedRows>
  );
}

export function Structure({ game, edition }: ListProps) {
  const locale = useLocale();
  const { t } = locale;
  const { queryKey, queryFn } = queries.schedule(game.id);
  // A reel stops without a command, so the multiplier is part of the key.
  const { value: rows } = useQueryAt({ queryKey: [queryKey, game.multiplier], queryFn }, edition);
  if (rows?.length === 0) return <Message>{t("phone.no_structure")}</Message>;
  return (
    <ol className={styles.rows}>
      {rows?.map(({ level, period }, index) => {
        const blinds = blindsOf(period);
        return (
          <Row
            key={index}
            lead={level ?? ""}
            end={t("common.minutes", { minutes: period.minutes })}
            isCurrent={index === game.clock.period}
          >
            {blinds ? (
              <b>{locale.blinds(blinds)}</b>
            ) : (
              <span className={styles.muted}>{nameOf(period) ?? t("common.break")}</span>
            )}
            {blinds && (
              <small>{[nameOf(period), anteOf(blinds, game.ante_payer, locale)].filter(Boolean).join(" · ")}</small>
            )}
          </Row>
        );
      })}
    </ol>
  );
}

export function Prizes({ game, edition }: ListProps) {
  const locale = useLocale();
  const { queryKey, queryFn } = queries.prizes(game.id);
  const bands = useQueryAt({ queryKey: [queryKey, game.multiplier], queryFn }, edition).value?.filter(winsSomething);
  if (bands?.length === 0) return <Message>{locale.t("phone.no_prizes")}</Message>;
  return (
    <ol className={styles.rows}>
      {bands?.map((band) => (
        <Row key={band.first} end={<span className={styles.gold}>{prizeWords(band, game.currency, locale)}</span>}>
          {placesOf(band, locale)}
        </Row>
      ))}
    </ol>
  );
}
