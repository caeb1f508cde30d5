import { ChevronLeft } from "lucide-react";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { Title } from "../common/Page";
import styles from "../common/phone.module.css";

export function GameHeader({ name, onBack }: { name: string; onBack: (() => void) | null }) {
  const { t } = useLocale();
  if (!onBack) return <Title>{name}</Title>;
  return (
    <>
      <button
        type="button"
        aria-label={t("phone.all_games")}
        className={classes(styles.quiet, styles.withIcon)}
        onClick={onBack}
      >
        <ChevronLeft />
      </button>
      <h1>{name}</h1>
    </>
  );
}
