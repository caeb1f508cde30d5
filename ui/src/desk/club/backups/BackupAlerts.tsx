import { TriangleAlert } from "lucide-react";
import type { SecondFolder } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import type { Locale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Button } from "../../widgets/Button";
import styles from "./backups.module.css";

/** Any present trouble with the data or its backups. It usually renders nothing. */
export function BackupAlerts({ onOpenBackups }: { onOpenBackups: () => void }) {
  const locale = useLocale();
  const { t } = locale;
  const { frame, describe } = useDesk();
  const { unreadable_games: games, failure, second_folder, erasing_failure } = frame.backups;
  const alerts = [
    games.length > 0 ? t("backups.unreadable_alert", { count: games.length }) : failure && t("backups.failed"),
    describeOverdue(second_folder, locale),
    erasing_failure
      ? describe(erasing_failure)
      : second_folder?.state === "absent" && second_folder.awaits_erasing && t("backups.second_awaits_erasing"),
  ].filter((alert) => typeof alert === "string");
  if (alerts.length === 0) return null;
  return (
    <aside aria-label={t("backups.title")} className={styles.alerts}>
      <TriangleAlert />
      <div>
        {alerts.map((alert) => (
          <p key={alert}>{alert}</p>
        ))}
      </div>
      <Button onClick={onOpenBackups}>{t("backups.open")}</Button>
    </aside>
  );
}

export function describeOverdue(folder: SecondFolder | null, { t, dateAndTime }: Locale): string | null {
  const since = folder?.overdue_since ?? null;
  return since === null ? null : t("backups.second_overdue", { at: dateAndTime(since) });
}
