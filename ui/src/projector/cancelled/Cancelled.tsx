import { Ban } from "lucide-react";
import type { RoomView } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import styles from "./Cancelled.module.css";

export function Cancelled({ room }: { room: RoomView }) {
  const { t } = useLocale();
  return (
    <div className={styles.scene}>
      <Ban className={styles.icon} size="1em" />
      <Fit>{t(room.sit_and_go ? "reel.cancelled" : "room.cancelled")}</Fit>
      {room.buy_in > 0 && <Fit className={styles.refunds}>{t("room.refunds")}</Fit>}
    </div>
  );
}
