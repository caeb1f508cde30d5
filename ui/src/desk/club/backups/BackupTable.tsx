import { History } from "lucide-react";
import type { Backup } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { LongWork } from "../../shell/LongWork";
import { Button } from "../../widgets/Button";
import { List } from "../../widgets/List";
import type { Column } from "../../widgets/List";
import { Badge } from "../../widgets/Text";
import styles from "./backups.module.css";
import { useRestore } from "./useRestore";

export function BackupTable({ backups }: { backups: Backup[] }) {
  const { t, number, dateAndTime } = useLocale();
  const restore = useRestore(useDesk().report);

  const why = ({ reason, is_damaged }: Backup) => (
    <span className={styles.why}>
      {t(`backups.reason_${reason}`)}
      {is_damaged && <Badge>{t("backups.has_unreadable")}</Badge>}
    </span>
  );
  const latestGame = ({ contents }: Backup) => {
    if (!contents) return <Badge>{t("desk.unreadable")}</Badge>;
    const game = contents.latest_game;
    return game ? (
      <>
        {game.name} <span className={styles.when}>{dateAndTime(game.at)}</span>
      </>
    ) : (
      "–"
    );
  };
  const restoreButton = ({ path, at, reason, contents }: Backup) =>
    contents && (
      <Button
        size="small"
        icon={History}
        aria-label={t("backups.restore_of", { at: dateAndTime(at), reason: t(`backups.reason_${reason}`) })}
        onClick={() => restore.from(path)}
      >
        {t("backups.restore")}
      </Button>
    );
  const columns: Column<Backup>[] = [
    { heading: t("backups.when"), cell: ({ at }) => <strong>{dateAndTime(at)}</strong> },
    { heading: t("backups.why"), cell: why },
    { heading: t("desk.players"), fit: "figure", cell: ({ contents }) => contents && number(contents.players) },
    { heading: t("backups.games"), fit: "figure", cell: ({ contents }) => contents && number(contents.games) },
    { heading: t("backups.latest_game"), fit: "main", cell: latestGame },
    { heading: "", cell: restoreButton },
  ];
  return (
    <>
      <List label={t("backups.title")} columns={columns} rows={backups} keyOf={({ path }) => path} />
      {restore.isBusy && <LongWork title={t("backups.restoring")} />}
    </>
  );
}
