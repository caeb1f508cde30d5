import { Swords } from "lucide-react";
import type { Finalist } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import styles from "./finalists.module.css";

/** The last two, face to face, with a bar for how the chips are split. */
export function HeadsUp({ finalists }: { finalists: Finalist[] }) {
  const { t, number } = useLocale();
  const counted = finalists.some(({ stack }) => stack !== null);
  return (
    <div className={styles.band}>
      <Label className={styles.title}>{t("projector_poker.heads_up")}</Label>
      <div className={styles.duel}>
        <Swords className={styles.swords} size="1em" />
        {finalists.map(({ player, stack }) => (
          <div key={player.id} className={styles.duellist}>
            <Fit wraps>{player.name}</Fit>
            {counted && <Fit className={styles.stack}>{stack !== null && number(stack)}</Fit>}
          </div>
        ))}
      </div>
      {finalists.every(({ stack }) => stack !== null) && (
        <div className={styles.split}>
          {finalists.map(({ player, stack }) => (
            <div key={player.id} style={{ flexGrow: stack ?? 0 }} />
          ))}
        </div>
      )}
    </div>
  );
}
