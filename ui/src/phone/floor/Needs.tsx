import { Check } from "lucide-react";
import type { Need, PokerPane } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import type { Locale } from "../../kit/locale";
import { computerTime } from "../../kit/time";
import { Message } from "../common/Page";
import styles from "../common/phone.module.css";
import { useFloor } from "./context";

/** The moves to confirm, and what else needs attention at the tables. */
export function Needs({ pane }: { pane: PokerPane }) {
  const locale = useLocale();
  const { t } = locale;
  const { game, play } = useFloor();
  const { moves, pending_moves, floor } = pane.room;
  if (moves.length + game.needs.length === 0) return <Message>{t("desk.needs_nothing")}</Message>;
  return (
    <>
      {moves.map(({ player, from, to }) => (
        <section key={player.id} className={styles.card}>
          <h2>{player.name}</h2>
          <p>
            {t("phone.move", { from: locale.seat(from, floor.table_names), to: locale.seat(to, floor.table_names) })}
          </p>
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
          <p>{describe(need, pane, locale)}</p>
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

function describe(need: Need, { room, ahead }: PokerPane, locale: Locale): string | null {
  const { t } = locale;
  switch (need.kind) {
    case "table_should_halt":
      return t(need.is_halted ? "floor.is_halted" : "floor.need_halt", {
        table: locale.table(need.table, room.floor.table_names),
        count: need.count,
      });
    case "away_too_long":
      return t("desk.need_away", { player: need.player.name, time: locale.timeOfDay(computerTime(need.since, ahead)) });
    case "serving_penalty":
      return t("floor.need_penalty", { player: need.player.name, count: need.count });
    case "bubble":
      return t("phone.need_bubble");
    case "bubble_burst":
      return t("floor.need_burst");
    case "break_is_due":
      return t("floor.need_break");
    case "chips_to_race":
      return t("floor.need_race", { chips: locale.phrases(room.floor.race_off.map(locale.number)) });
    default:
      return null;
  }
}
