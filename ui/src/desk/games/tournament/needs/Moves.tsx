import { ArrowRight, Check, Pencil } from "lucide-react";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { Button, IconButton } from "../../../widgets/Button";
import { Hint } from "../../../widgets/Text";
import needs from "../../poker/needs/needs.module.css";
import { useTournament } from "../context";
import styles from "./Moves.module.css";

/** The moves that wait for the hand to end. */
export function Moves() {
  const { t, shortSeat } = useLocale();
  const { game, room, play, open } = useTournament();
  const reasons = new Set(room.moves.map(({ reason }) => t(`common.reason_${reason}`)));
  const unlisted = room.pending_moves - room.moves.length;
  return (
    <div className={classes(needs.item, styles.moves)}>
      <h3>{[...reasons].join(" · ")}</h3>
      <div className={needs.answers}>
        {game.desk.can_put_off_break && (
          <Button size="small" onClick={() => void play({ op: "put_off_break" })}>
            {t("desk.not_yet")}
          </Button>
        )}
        <Button size="small" tone="primary" onClick={() => void play({ op: "confirm_moves" })}>
          {t("desk.confirm_moves", { count: room.pending_moves })}
        </Button>
      </div>
      <ul>
        {room.moves.map((move) => {
          const { player, from, to, reason } = move;
          return (
            <li key={player.id}>
              <strong>{player.name}</strong>
              {reason === "balance" && (
                <Button
                  size="small"
                  className={styles.byBlinds}
                  aria-label={t("floor.by_blinds_for", { player: player.name })}
                  onClick={() => open({ kind: "blinds", move })}
                >
                  {t("floor.by_blinds")}
                </Button>
              )}
              {reason !== "final_table" && (
                <IconButton
                  size="small"
                  icon={Pencil}
                  label={t("desk.change_move", { player: player.name })}
                  onClick={() => open({ kind: "overrule", move })}
                />
              )}
              {reason !== "final_table" && room.pending_moves > 1 && (
                <IconButton
                  size="small"
                  icon={Check}
                  label={t("desk.confirm_move", { player: player.name })}
                  onClick={() => void play({ op: "confirm_move", player: player.id })}
                />
              )}
              <span>
                {shortSeat(from)} <ArrowRight /> <b>{shortSeat(to)}</b>
              </span>
            </li>
          );
        })}
      </ul>
      {unlisted > 0 && <Hint>{t("desk.and_more", { count: unlisted })}</Hint>}
    </div>
  );
}
