import type { RoomView } from "../../bindings";
import { GyojiMark } from "../../kit/GyojiMark";
import { useLocale } from "../../kit/locale";
import { anteOf } from "../clock/words";
import { Figure } from "../parts/Figure";
import styles from "./Waiting.module.css";

/** How play will begin. It is shown in place of the names when there are none. */
export function FirstLevel({ room: { clock, ante_payer } }: { room: RoomView }) {
  const locale = useLocale();
  const blinds = clock.blinds ?? clock.next_blinds;
  const note = [blinds && anteOf(blinds, ante_payer, locale), locale.duration(clock.length)];
  return (
    <div className={styles.opening}>
      <GyojiMark size="3em" />
      {blinds && (
        <Figure label={locale.t("projector_tournament.opening_blinds")} note={note.filter(Boolean).join(" · ")}>
          {locale.blinds(blinds)}
        </Figure>
      )}
    </div>
  );
}
