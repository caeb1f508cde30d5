import type { Person, SngView, Span, TurnView } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { useTimeLeft } from "../../kit/time";
import { secondsOf } from "../../kit/sit-and-go/timeBank";
import { Message } from "../common/Page";
import common from "../common/phone.module.css";
import { useFloor } from "./context";
import styles from "./floor.module.css";

/** A Sit & Go's table, with its time bank. */
export function FourSeats({ sng, ahead, onChoose }: { sng: SngView; ahead: Span; onChoose: (player: Person) => void }) {
  const { t, place } = useLocale();
  const { play } = useFloor();
  if (sng.players.every(({ seat }) => seat === null)) return <Message>{t("phone.no_tables")}</Message>;
  return (
    <>
      <ol className={classes(styles.seats, styles.wide)}>
        {sng.players.map(({ player, seat, finish, away, bank }) => (
          <li key={player.id}>
            <button type="button" onClick={() => onChoose(player)}>
              <b>{seat}</b>
              <span className={common.grows}>
                {player.name}
                <small>{finish ? place(finish) : away && t("desk.away")}</small>
              </span>
            </button>
            {sng.has_time_bank && !finish && (
              <button
                type="button"
                title={t("sng.give_turn_to", { player: player.name })}
                className={classes(styles.turn, sng.turn?.seat === seat && common.primary)}
                onClick={() => play({ op: "turn", seat })}
              >
                {sng.turn?.seat === seat ? (
                  <Draining turn={sng.turn} ahead={ahead} />
                ) : (
                  t("sng.bank_holds", { seconds: Math.ceil(bank / 1000) })
                )}
              </button>
            )}
          </li>
        ))}
      </ol>
      {sng.has_time_bank && (
        <button type="button" disabled={!sng.turn} onClick={() => play({ op: "turn", seat: null })}>
          {t("sng.stop_turn")}
        </button>
      )}
    </>
  );
}

function Draining({ turn, ahead }: { turn: TurnView; ahead: Span }) {
  const { t } = useLocale();
  const { base, bank } = secondsOf(turn, useTimeLeft(turn.left, ahead));
  return turn.folded ? t("sng.fold") : `${t(base > 0 ? "sng.base" : "sng.bank")} ${base || bank}`;
}
