import { useBrand } from "../kit/brand";
import { classes } from "../kit/classes";
import { GyojiMark } from "../kit/GyojiMark";
import { useLocale } from "../kit/locale";
import { Logo } from "./brand/Logo";
import { useBackdrop } from "./brand/useBackdrop";
import { Fit } from "./parts/Fit";
import styles from "./ProjectorView.module.css";

/** A projector with nothing to show. */
export function Idle() {
  const { t } = useLocale();
  const { name, logo } = useBrand();
  const { className, style } = useBackdrop();
  return (
    <div className={classes(styles.idle, className)} style={style}>
      {logo ? <Logo /> : <GyojiMark size="26vmin" />}
      {name && (
        <Fit className={styles.club} wraps>
          {name}
        </Fit>
      )}
      {t("projector_poker.idle")}
    </div>
  );
}
