import type { SngPlayer, Span, TurnView } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { useTimeLeft } from "../../../kit/time";
import { secondsOf } from "../../../kit/sit-and-go/timeBank";
import { Fit } from "../../parts/Fit";
import styles from "./TimeBank.module.css";

/** What a player who is waiting has saved. One who is out keeps the space, so that the names stay in line. */
export function Bank({ player: { bank, finish } }: { player: SngPlayer }) {
  const { t } = useLocale();
  return (
    <div className={styles.line}>
      {!finish && (
        <Fit className={styles.saved}>
          {t("projector_sng.time_bank")} {t("common.seconds", { seconds: Math.ceil(bank / 1000) })}
        </Fit>
      )}
    </div>
  );
}

/** The running turn: base time drains, then the bank, and then it is a fold. */
export function Turn({ turn, ahead }: { turn: TurnView; ahead: Span }) {
  const { t, number } = useLocale();
  const { base, bank } = secondsOf(turn, useTimeLeft(turn.left, ahead));
  if (turn.folded || base + bank === 0) {
    return (
      <div className={classes(styles.line, styles.fold)} data-testid="turn">
        <Fit>{t("projector_sng.fold")}</Fit>
      </div>
    );
  }
  const width = (seconds: number) => `${(100 * seconds) / Math.ceil((turn.base + turn.bank) / 1000)}%`;
  return (
    <div className={classes(styles.line, styles.turn)} data-testid="turn">
      <Fit className={classes(styles.seconds, base === 0 && styles.inBank)}>{number(base || bank)}</Fit>
      <div>
        <Fit className={classes(styles.words, base === 0 && styles.inBank)}>
          {t("projector_sng.time_bank")}
          {base > 0 && ` +${number(bank)}`}
        </Fit>
        <div className={styles.track}>
          <i className={styles.bank} style={{ width: width(bank) }} />
          <i className={styles.base} style={{ width: width(base) }} />
        </div>
      </div>
    </div>
  );
}
