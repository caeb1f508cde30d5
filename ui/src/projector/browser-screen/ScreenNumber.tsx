import { GyojiMark } from "../../kit/GyojiMark";
import { useLocale } from "../../kit/locale";
import styles from "./screen.module.css";

/** All that a screen shows until the desk gives it something. */
export function ScreenNumber({ number }: { number: number }) {
  const { t } = useLocale();
  return (
    <div className={styles.number}>
      <GyojiMark size="12vmin" />
      <h1>{t("sharing.screen_number", { number })}</h1>
      <p>{t("sharing.screen_hint")}</p>
    </div>
  );
}
