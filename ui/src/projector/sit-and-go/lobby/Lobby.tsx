import { Plus, UserRound } from "lucide-react";
import type { PokerPane, SngView } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Figure } from "../../parts/Figure";
import { Notice } from "../../waiting/Notice";
import { SymbolValues } from "../SymbolValues";
import { SeatCard } from "../SeatCard";
import styles from "./Lobby.module.css";

interface Props {
  pane: PokerPane;
  sng: SngView;
}

/** Before the spin: the seats as they fill, what it costs and what can be won. */
export function Lobby({ pane, sng }: Props) {
  const { t, money } = useLocale();
  const { buy_in, currency, max_players } = pane.room;
  const { least_pool, most_pool, symbols } = sng.winnable;
  const [least, most] = [money(least_pool, currency), money(most_pool, currency)];
  return (
    <div className={styles.scene}>
      <div className={styles.offer}>
        <div className={styles.headline}>
          <Headline pane={pane} sng={sng} />
        </div>
        <Figure label={t("projector_poker.buy_in")} money>
          {money(buy_in, currency)}
        </Figure>
        <Figure label={t("projector_poker.pool")} money>
          {least === most ? most : t("projector_sng.range", { least, most })}
        </Figure>
      </div>
      <ol className={styles.seats}>
        {Array.from({ length: max_players }, (_, index) => {
          const player = sng.players.at(index);
          const Icon = player ? UserRound : Plus;
          const tag = player?.is_host ? t("projector_sng.host") : undefined;
          return <SeatCard key={index} player={player} badge={<Icon size="0.9em" strokeWidth={2.5} />} tag={tag} />;
        })}
      </ol>
      <div className={styles.ladder}>
        <SymbolValues symbols={symbols} />
      </div>
    </div>
  );
}

function Headline({ pane: { room, ahead }, sng: { call_until } }: Props) {
  const { t } = useLocale();
  const count = room.max_players - room.people;
  if (count === 0) return <Notice label={t("projector_sng.table_full")} says={t("projector_poker.starts_soon")} />;
  if (call_until === null)
    return <Notice label={t("projector_sng.seats_open")} says={t("projector_poker.more_to_go", { count })} />;
  return <Notice label={t("projector_sng.call", { count })} says={{ until: call_until, ahead }} />;
}
