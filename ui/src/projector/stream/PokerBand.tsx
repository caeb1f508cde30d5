import type { PokerPane } from "../../bindings";
import { useShows } from "../../kit/brand";
import { Digits } from "../../kit/Digits";
import { useLocale } from "../../kit/locale";
import { anteOf, periodName } from "../clock/words";
import styles from "./stream.module.css";

export function PokerBand({ pane }: { pane: PokerPane }) {
  const locale = useLocale();
  const { t, number, money } = locale;
  const shows = useShows();
  const { room } = pane;
  const blinds = room.clock.blinds ?? room.clock.next_blinds;
  const winners = room.status === "completed" ? room.placings.filter(({ place }) => place === 1) : [];
  const multiplier = room.sit_and_go?.drawn?.multiplier;
  const isPlaying = winners.length === 0;
  const figures = [
    !isPlaying && [t("common.champion"), locale.list(winners.slice(0, 3).map(({ player }) => player.name))],
    isPlaying &&
      blinds && [
        locale.phrases(
          [t("projector_poker.blinds"), anteOf(blinds, room.ante_payer, locale)].filter((part) => part !== null),
        ),
        locale.blinds(blinds),
      ],
    isPlaying &&
      shows("players") && [t("projector_poker.players_left"), `${number(room.remaining)} / ${number(room.entries)}`],
    isPlaying &&
      shows("average") &&
      !room.sit_and_go && [t("projector_poker.average_stack"), number(room.average_stack)],
    multiplier !== undefined && [t("sng.multiplier"), locale.multiplier(multiplier)],
  ].filter((figure) => Array.isArray(figure));
  return (
    <section className={styles.band}>
      <h1>{pane.name}</h1>
      <dl className={styles.figures}>
        {isPlaying && (
          <div className={styles.time}>
            <dt>{room.scene === "paused" ? t("common.paused") : periodName(room.clock, room.titles, locale)}</dt>
            <dd>
              <Digits countdown={room.clock.left} ahead={pane.ahead} />
            </dd>
          </div>
        )}
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        {shows("pool") && room.prize_pool > 0 && (
          <div className={styles.money}>
            <dt>{t("projector_poker.pool")}</dt>
            <dd>{money(room.prize_pool, room.currency)}</dd>
          </div>
        )}
      </dl>
    </section>
  );
}
