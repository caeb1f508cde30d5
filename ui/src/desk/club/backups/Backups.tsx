import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { Screen, Sheet } from "../../shell/Screen";
import { useReportedQuery } from "../../shell/useClubQuery";
import { Refused } from "../../widgets/Dialog";
import { Empty } from "../../widgets/Empty";
import { Hint } from "../../widgets/Text";
import styles from "./backups.module.css";
import { BackupTable } from "./BackupTable";
import { isDamage } from "./damage";
import { AnotherComputer, Second, ThisComputer } from "./Panels";
import { UnreadableGames } from "./UnreadableGames";

export function Backups({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  const { frame, describe } = useDesk();
  const { edition, failure, unreadable_games: games, erasing_failure } = frame.backups;
  const list = useReportedQuery(queries.listBackups(), edition).value;
  const advice = failure && isDamage(failure) && games.length === 0 ? t("backups.damage_advice") : "";
  return (
    <Screen title={t("backups.title")} onLeave={onLeave}>
      <Sheet>
        {failure && <Refused text={`${t("backups.failed")} ${describe(failure)} ${advice}`} />}
        {erasing_failure && <Refused text={describe(erasing_failure)} />}
        {games.length > 0 && (
          <section className={styles.panel}>
            <h2>{t("backups.unreadable", { count: games.length })}</h2>
            <UnreadableGames games={games} />
          </section>
        )}
        {list && (
          <div className={styles.panels}>
            <ThisComputer folder={list.folder} />
            <Second folder={list.second_folder} />
            <AnotherComputer />
          </div>
        )}
        {list?.backups.length === 0 && <Empty title={t("backups.empty")} text={t("backups.empty_text")} />}
        {list && list.backups.length > 0 && (
          <section className={styles.list}>
            <BackupTable backups={list.backups} />
            <Hint>{t("backups.restore_hint")}</Hint>
          </section>
        )}
      </Sheet>
    </Screen>
  );
}
