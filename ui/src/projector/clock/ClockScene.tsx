import type { Pane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Figure } from "../parts/Figure";
import { PlayersLeft } from "../parts/figures";
import { Label } from "../parts/Label";
import { Remaining } from "../parts/Remaining";
import lettering from "../parts/type.module.css";
import styles from "./ClockScene.module.css";
import { Dial } from "./Dial";
import { Prizes } from "./Prizes";

/** The clock between the field and the money: during a level, a break, a pause and the final table. */
export function ClockScene({ pane }: { pane: Pane }) {
  const { t, number } = useLocale();
  const { room, ahead } = pane;
  const { next_break, level } = room.clock;
  return (
    <div className={styles.stage}>
      <div className={styles.scene}>
        <Dial pane={pane} />
        <div className={styles.field}>
          <PlayersLeft room={room} />
          <Figure label={t("room.average_stack")} note={t("common.big_blinds", { count: room.average_big_blinds })}>
            {number(room.average_stack)}
          </Figure>
          {next_break && level !== null && (
            <div>
              <Label>{t("room.break_in")}</Label>
              <Remaining className={lettering.figure} countdown={next_break} ahead={ahead} />
            </div>
          )}
        </div>
        <div className={styles.money}>
          <Prizes room={room} />
        </div>
      </div>
    </div>
  );
}
