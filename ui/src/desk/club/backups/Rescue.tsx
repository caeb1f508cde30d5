import { FolderOpen, History } from "lucide-react";
import { useState } from "react";
import type { Backup } from "../../../bindings";
import { explain } from "../../../kit/failure";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useQueryAt } from "../../../kit/useQueryAt";
import { describeFailure } from "../../../kit/wording";
import { LongWork } from "../../shell/LongWork";
import { Button } from "../../widgets/Button";
import { Refused } from "../../widgets/Dialog";
import { Hint, Toolbar } from "../../widgets/Text";
import styles from "./backups.module.css";
import { UnreadableGames } from "./UnreadableGames";
import { describeContents, useRestore } from "./useRestore";

/** Offers ways to recover data that is damaged or missing. It is shown in place of the desk. */
export function Rescue() {
  const locale = useLocale();
  const { t } = locale;
  const [refusal, setRefusal] = useState<string | null>(null);
  const restore = useRestore((error) => setRefusal(describeFailure(explain(error), locale, "POINTS")));
  const ways = useQueryAt(queries.recoveryOptions(), 0).value;
  if (!ways) return <Hint>{t("backups.searching")}</Hint>;
  const { unreadable_games: games, newest_good, newer_damaged } = ways;
  return (
    <>
      <div className={styles.offers}>
        {games.length > 0 && (
          <section className={styles.offer}>
            <h2>{t("backups.unreadable", { count: games.length })}</h2>
            <UnreadableGames games={games} />
          </section>
        )}
        {newest_good && (
          <Offer
            title={t("backups.newest_good")}
            backup={newest_good}
            isBest={games.length === 0 && !newer_damaged}
            onRestore={restore.from}
          />
        )}
        {newer_damaged && <Offer title={t("backups.newer_damaged")} backup={newer_damaged} onRestore={restore.from} />}
      </div>
      {!newest_good && <p>{t("backups.none_good")}</p>}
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

interface OfferProps {
  title: string;
  backup: Backup;
  /** Whether this choice loses the least. */
  isBest?: boolean;
  onRestore: (path: string) => void;
}

function Offer({ title, backup: { path, at, reason, contents }, isBest, onRestore }: OfferProps) {
  const locale = useLocale();
  const { t, dateAndTime } = locale;
  return (
    <section aria-label={title} className={styles.offer}>
      <Hint>{title}</Hint>
      <h2>
        {dateAndTime(at)} · {t(`backups.reason_${reason}`)}
      </h2>
      {contents && (
        <p>{[describeContents(contents, locale), contents.latest_game?.name].filter(Boolean).join(" · ")}</p>
      )}
      <Button autoFocus={isBest} tone={isBest ? "primary" : "plain"} icon={History} onClick={() => onRestore(path)}>
        {t("backups.restore_this")}
      </Button>
    </section>
  );
}
