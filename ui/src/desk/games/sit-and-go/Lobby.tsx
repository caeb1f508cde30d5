import { Megaphone, UserMinus, UserPlus } from "lucide-react";
import type { Instant, SngView } from "../../../bindings";
import { Digits } from "../../../kit/Digits";
import { useLocale } from "../../../kit/locale";
import { Button } from "../../widgets/Button";
import { Hint, Toolbar } from "../../widgets/Text";
import { usePoker } from "../poker/context";
import { SeatTile } from "./SeatTile";
import styles from "./sitAndGo.module.css";

/** The table as it fills, in order of joining. */
export function Lobby({ sng }: { sng: SngView }) {
  const { t } = useLocale();
  const { room, play } = usePoker();
  const free = room.max_players - sng.players.length;
  return (
    <>
      <ul aria-label={t("sng.seats")} className={styles.seats}>
        {sng.players.map((seated) => (
          <SeatTile key={seated.player.id} seated={seated}>
            <Button
              className={styles.leave}
              size="small"
              icon={UserMinus}
              aria-label={`${t("sng.leave")}: ${seated.player.name}`}
              onClick={() => void play({ op: "unregister", player: seated.player.id })}
            >
              {t("sng.leave")}
            </Button>
          </SeatTile>
        ))}
        {Array.from({ length: free }, (_, index) => (
          <li key={`free-${index}`} className={styles.free}>
            <UserPlus />
            <strong>{t("sng.free_seat")}</strong>
            {index === 0 && <Hint>{t(sng.players.length === 0 ? "sng.first_is_host" : "sng.how_to_join")}</Hint>}
          </li>
        ))}
      </ul>
      <Toolbar>
        <Button icon={Megaphone} disabled={free === 0} onClick={() => void play({ op: "call_for_players" })}>
          {t(sng.call_until === null ? "sng.call" : "sng.extend_call")}
        </Button>
        {sng.call_until !== null && free > 0 ? (
          <Call until={sng.call_until} />
        ) : (
          <Hint>{t(free > 0 ? "sng.call_hint" : "sng.ready")}</Hint>
        )}
      </Toolbar>
    </>
  );
}

function Call({ until }: { until: Instant }) {
  const { t } = useLocale();
  const { ahead } = usePoker().game;
  return (
    <p className={styles.call}>
      <b>
        <Digits countdown={{ kind: "running", until }} ahead={ahead} />
      </b>{" "}
      {t("sng.calling")}
    </p>
  );
}
