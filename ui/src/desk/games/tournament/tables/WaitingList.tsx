import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog } from "../../../widgets/Dialog";
import { Hint } from "../../../widgets/Text";
import { useTournament } from "../context";
import styles from "./tables.module.css";

/** The alternates, next first. */
export function WaitingList() {
  const { t } = useLocale();
  const { room, play, openPlayer } = useTournament();
  const { waiting, alternates } = room.floor;
  if (waiting === 0) return <Hint>{t("floor.nobody_waiting")}</Hint>;
  return (
    <>
      <ol aria-label={t("floor.waiting_list")} className={styles.waiting}>
        {alternates.map(({ id, name }, index) => (
          <li key={id}>
            <i>{index + 1}</i>
            <button type="button" onClick={() => openPlayer(id)}>
              {name}
            </button>
            <Button
              size="small"
              aria-label={t("floor.refund_player", { player: name })}
              onClick={() => void play({ op: "unregister", player: id })}
            >
              {t("floor.refund")}
            </Button>
          </li>
        ))}
      </ol>
      {waiting > alternates.length && <Hint>{t("desk.and_more", { count: waiting - alternates.length })}</Hint>}
    </>
  );
}

export function WaitingDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  return (
    <Dialog title={t("floor.waiting_list")} subtitle={t("floor.waiting_text")} onClose={onClose}>
      <WaitingList />
    </Dialog>
  );
}
