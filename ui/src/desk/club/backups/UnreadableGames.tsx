import type { UnreadableGame } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import styles from "./backups.module.css";
import { RepairButtons } from "./RepairButtons";

/** The games that cannot be read, each with buttons to recover or delete it. */
export function UnreadableGames({ games }: { games: UnreadableGame[] }) {
  const { t } = useLocale();
  return (
    <div className={styles.unreadable}>
      <p>{t("backups.unreadable_advice")}</p>
      <ul>
        {games.map((game) => (
          <li key={game.id}>
            <strong>{game.name}</strong>
            <RepairButtons game={game} />
          </li>
        ))}
      </ul>
    </div>
  );
}
