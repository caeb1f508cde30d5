import { FolderOpen, History } from "lucide-react";
import { useState } from "react";
import { commands } from "../../bindings";
import { explain } from "../../kit/failure";
import { useLocale } from "../../kit/locale";
import { useFetched } from "../../kit/useFetched";
import { LongWork } from "../shell/LongWork";
import { describeFailure } from "../shell/wording";
import { Button } from "../widgets/Button";
import { Refused } from "../widgets/Dialog";
import { Hint, Toolbar } from "../widgets/Text";
import styles from "./backups.module.css";
import { describeContents, useRestore } from "./useRestore";

const search = async () => ({ backup: await commands.newestGoodBackup() });

/** The ways back from data that is damaged or gone. There is no desk around it. */
export function Rescue() {
  const locale = useLocale();
  const { t, dateAndTime } = locale;
  const [refusal, setRefusal] = useState<string | null>(null);
  const restore = useRestore((error) => setRefusal(describeFailure(explain(error), locale, "POINTS")));
  const found = useFetched(search, 0);
  if (!found) return <Hint>{t("backups.searching")}</Hint>;
  const { backup } = found;
  return (
    <>
      {backup?.contents ? (
        <section className={styles.offer}>
          <Hint>{t("backups.newest_good")}</Hint>
          <h2>
            {dateAndTime(backup.at)} · {t(`backups.reason_${backup.reason}`)}
          </h2>
          <p>
            {[describeContents(backup.contents, locale), backup.contents.latest_game?.name].filter(Boolean).join(" · ")}
          </p>
          <Button autoFocus tone="primary" icon={History} onClick={() => restore.from(backup.path)}>
            {t("backups.restore_this")}
          </Button>
        </section>
      ) : (
        <p>{t("backups.none_good")}</p>
      )}
      {refusal && <Refused text={refusal} />}
      <Toolbar>
        <Button icon={FolderOpen} onClick={restore.fromChosenFile}>
          {t("backups.open_file")}
        </Button>
        <Button onClick={() => restore.from(null)}>{t("backups.start_afresh")}</Button>
        <Button onClick={() => location.reload()}>{t("desk.try_again")}</Button>
      </Toolbar>
      {restore.isBusy && <LongWork title={t("backups.restoring")} />}
    </>
  );
}
