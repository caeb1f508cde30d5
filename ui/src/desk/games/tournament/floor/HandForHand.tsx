import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { useTournament } from "../context";
import styles from "./strip.module.css";

/** The clock's controls while it moves only a hand at a time. */
export function HandForHand({ hand }: { hand: number }) {
  const { t } = useLocale();
  const { play } = useTournament();
  return (
    <div role="group" aria-label={t("floor.hand_for_hand")} className={styles.strip}>
      <p>
        <small>{t("floor.hand_for_hand")}</small>
        <strong>{t("floor.hand", { number: hand })}</strong>
      </p>
      <NextHand />
      <Button aria-label={t("floor.end_hand_for_hand")} onClick={() => void play({ op: "end_hand_for_hand" })}>
        {t("floor.end")}
      </Button>
    </div>
  );
}

export function NextHand() {
  const { t } = useLocale();
  const { play } = useTournament();
  return (
    <Button tone="primary" onClick={() => void play({ op: "next_hand" })}>
      {t("floor.next_hand")}
    </Button>
  );
}
