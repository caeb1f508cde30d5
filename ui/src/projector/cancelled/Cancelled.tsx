import { Ban } from "lucide-react";
import type { RoomView } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import styles from "./Cancelled.module.css";

export function Cancelled({ room }: { room: RoomView }) {
  const { t } = useLocale();
  const says = t(room.sit_and_go ? "projector_sng.cancelled" : "projector_poker.cancelled");
  return <CalledOff says={says} refunds={room.buy_in > 0 ? t("projector_poker.refunds") : undefined} />;
}

export function CalledOff({ says, refunds }: { says: string; refunds?: string }) {
  return (
    <div className={styles.scene}>
      <Ban className={styles.icon} size="1em" />
      <Fit>{says}</Fit>
      {refunds && <Fit className={styles.refunds}>{refunds}</Fit>}
    </div>
  );
}
