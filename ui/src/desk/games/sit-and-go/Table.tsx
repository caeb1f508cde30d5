import { Square } from "lucide-react";
import type { SngView } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { Button } from "../../widgets/Button";
import { Hint, Toolbar } from "../../widgets/Text";
import { usePoker } from "../poker/context";
import { SeatTile } from "./SeatTile";
import styles from "./sitAndGo.module.css";
import { TurnButton } from "./TurnButton";

/** The four seats, clockwise from the top left. */
export function Table({ sng }: { sng: SngView }) {
  const { t } = useLocale();
  const { play } = usePoker();
  const { players, turn, has_time_bank } = sng;
  return (
    <>
      <ul aria-label={t("sng.seats")} className={classes(styles.seats, styles.clockwise)}>
        {players.map((seated) => {
          const ownTurn = turn?.seat === seated.seat ? turn : null;
          return (
            <SeatTile key={seated.player.id} seated={seated} hasTurn={ownTurn !== null}>
              {has_time_bank && <TurnButton seated={seated} turn={ownTurn} />}
            </SeatTile>
          );
        })}
      </ul>
      <Toolbar>
        {has_time_bank && (
          <Button icon={Square} disabled={!turn} onClick={() => void play({ op: "turn", seat: null })}>
            {t("sng.stop_turn")} <kbd>0</kbd>
          </Button>
        )}
        <Hint>{t(has_time_bank ? "sng.table_hint_time_bank" : "sng.table_hint")}</Hint>
      </Toolbar>
    </>
  );
}
