import { Trophy } from "lucide-react";
import type { RoomView } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { PrizeList } from "../prizes/PrizeList";
import { Crowned } from "./Crowned";
import styles from "./Winners.module.css";

/** The end of a clock-only tournament, which has no names to show. */
export function Ending({ room }: { room: RoomView }) {
  const { t } = useLocale();
  return (
    <Crowned Icon={Trophy} title={t("card_room.over")} note={t("card_room.thanks")}>
      {(room.prize_pool > 0 || room.floor.awards !== null) && (
        <div className={styles.prizes}>
          <PrizeList room={room} />
        </div>
      )}
    </Crowned>
  );
}
