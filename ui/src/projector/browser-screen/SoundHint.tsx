import { VolumeX } from "lucide-react";
import { useEffect, useState } from "react";
import { useLocale } from "../../kit/locale";
import styles from "./screen.module.css";

/** A browser stays silent until someone has touched the page. */
export function SoundHint() {
  const { t } = useLocale();
  const [isTouched, setTouched] = useState(
    () => "userActivation" in navigator && navigator.userActivation.hasBeenActive,
  );
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ["click", "keydown"]) addEventListener(event, () => setTouched(true), listening);
    return () => listening.abort();
  }, []);
  return (
    !isTouched && (
      <p className={styles.hint}>
        <VolumeX size="1.2em" />
        {t("sharing.tap_for_sound")}
      </p>
    )
  );
}
