import { Trophy } from "lucide-react";
import type { RoomView } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { PrizeList } from "../prizes/PrizeList";
import { TitledResult } from "./TitledResult";
import styles from "./Winners.module.css";

/** The end of a clock-only tournament, which has no names to show. */
export function ClockOnlyEnding({ room }: { room: RoomView }) {
  const { t } = useLocale();
  return (
    <TitledResult Icon={Trophy} title={t("projector_tournament.over")} note={t("projector_tournament.thanks")}>
      {(room.prize_pool > 0 || room.floor.awards !== null) && (
        <div className={styles.prizes}>
          <PrizeList room={room} />
        </div>
      )}
    </TitledResult>
  );
}
