import type { ReactNode } from "react";
import type { Countdown, OfferView } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { coreNow, computerTime } from "../../../../kit/time";
import { useTournament } from "../context";
import styles from "./floor.module.css";
import { useOfferPeriod } from "./useOfferPeriod";

/** The likely end is rounded to this, since it is only an estimate. */
const FIVE_MINUTES = 300_000;

/** A line for each thing that this tournament uses. */
export function FloorFacts() {
  const { t, number, timeOfDay } = useLocale();
  const { game, room, isOver, money } = useTournament();
  const periodOf = useOfferPeriod();
  const { rebuys, add_ons, waiting, guarantee, satellite_seats, is_bubble, race_off } = room.floor;
  const { day, shootout, mystery } = room.floor;
  const { overlay, likely_end } = game.desk.floor;
  const sales = (offer: OfferView) => `${t("floor.sold", { count: offer.sold })} · ${periodOf(offer)}`;

  function about(end: Countdown): string {
    const at = computerTime(end.kind === "running" ? end.until : coreNow(game.ahead) + end.left, game.ahead);
    return t("floor.about", { time: timeOfDay(Math.ceil(at / FIVE_MINUTES) * FIVE_MINUTES) });
  }

  return (
    <dl className={styles.facts}>
      {day?.flights && <Fact label={t("festival.event_so_far")}>{t("festival.event_figures", day.flights)}</Fact>}
      {day && day.plays_down_to !== null && !day.bagged && (
        <Fact label={t("festival.plays_to")}>{number(day.plays_down_to)}</Fact>
      )}
      {day && day.ends_after_level !== null && !day.bagged && (
        <Fact label={t("festival.today")}>{t("festival.ends_after", { level: day.ends_after_level })}</Fact>
      )}
      {shootout && shootout.tables > 1 && (
        <Fact label={t("festival.round", { round: shootout.round })}>
          {t("festival.tables_playing", { count: shootout.tables_playing, tables: shootout.tables })}
        </Fact>
      )}
      {mystery && <Fact label={t("settings.mystery_bounty")}>{money(mystery.pool)}</Fact>}
      {rebuys && <Fact label={t("floor.rebuys")}>{sales(rebuys)}</Fact>}
      {add_ons && <Fact label={t("floor.add_ons")}>{sales(add_ons)}</Fact>}
      {room.floor.add_on_kinds.map(({ name, offer }, index) => (
        <Fact key={index} label={name}>
          {sales(offer)}
        </Fact>
      ))}
      {room.floor.added_money !== null && (
        <Fact label={t("settings.added_money")}>{money(room.floor.added_money)}</Fact>
      )}
      {waiting > 0 && <Fact label={t("floor.waiting_list")}>{t("floor.people", { count: waiting })}</Fact>}
      {guarantee !== null && (
        <Fact label={t("floor.guarantee")}>
          {money(guarantee)} · {overlay > 0 ? t("floor.overlay", { amount: money(overlay) }) : t("floor.no_overlay")}
        </Fact>
      )}
      {satellite_seats !== null && <Fact label={t("floor.satellite_seats")}>{number(satellite_seats)}</Fact>}
      {is_bubble && <Fact label={t("floor.bubble")}>{t("floor.places_paid", { count: room.paid_places })}</Fact>}
      {race_off.length > 0 && room.clock.level !== null && (
        <Fact label={t("floor.race_at_break")}>{race_off.map(number).join(" · ")}</Fact>
      )}
      {likely_end && !isOver && <Fact label={t("floor.likely_end")}>{about(likely_end)}</Fact>}
    </dl>
  );
}

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
