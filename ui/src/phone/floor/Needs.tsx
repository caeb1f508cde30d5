import { Check } from "lucide-react";
import type { PokerPane } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { describeTableNeed } from "../../kit/poker/tableNeeds";
import { Message } from "../common/Page";
import styles from "../common/phone.module.css";
import { useFloor } from "./context";

/** The moves to confirm, and what else needs attention at the tables. */
export function Needs({ pane }: { pane: PokerPane }) {
  const locale = useLocale();
  const { t } = locale;
  const { game, play } = useFloor();
  const { moves, pending_moves } = pane.room;
  if (moves.length + game.needs.length === 0) return <Message>{t("desk.needs_nothing")}</Message>;
  return (
    <>
      {moves.map(({ player, from, to }) => (
        <section key={player.id} className={styles.card}>
          <h2>{player.name}</h2>
          <p>{t("phone.move", { from: locale.seat(from), to: locale.seat(to) })}</p>
          <button
            type="button"
            title={t("desk.confirm_move", { player: player.name })}
            className={classes(styles.primary, styles.withIcon)}
            onClick={() => play({ op: "confirm_move", player: player.id })}
          >
            <Check size={20} />
            {t("phone.moved")}
          </button>
        </section>
      ))}
      {pending_moves > 1 && (
        <button type="button" onClick={() => play({ op: "confirm_moves" })}>
          {t("desk.confirm_moves", { count: pending_moves })}
        </button>
      )}
      {game.needs.map((need, index) => (
        <section key={index} className={styles.card}>
          <p>
            {need.kind === "bubble" ? t("phone.need_bubble") : describeTableNeed(need, pane.room, pane.ahead, locale)}
          </p>
          {need.kind === "away_too_long" && (
            <button type="button" onClick={() => play({ op: "back", player: need.player.id })}>
              {t("desk.action_mark_back")}
            </button>
          )}
        </section>
      ))}
    </>
  );
}
