import { RefreshCw } from "lucide-react";
import { commands } from "../../bindings";
import type { SharingStatus } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { QrCodeView } from "../../kit/QrCodeView";
import { ScreenCard } from "../output/projectors/ScreenCard";
import { useDesk } from "../shell/context";
import { useConfirm } from "../shell/useConfirm";
import { Button } from "../widgets/Button";
import { Badge, Hint, Toolbar } from "../widgets/Text";
import styles from "./sharing.module.css";

export function PlayersPanel({ status: { players, players_following } }: { status: SharingStatus }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const confirm = useConfirm();

  async function renew() {
    if (await confirm(t("sharing.renew_question"), t("sharing.renew_text"), t("sharing.renew")))
      await attempt(commands.renewPlayersKey);
  }

  const renewal = (
    <Button size="small" tone="quiet" icon={RefreshCw} onClick={() => void renew()}>
      {t("sharing.renew")}
    </Button>
  );
  return (
    <section className={styles.panel}>
      <Toolbar end={renewal}>
        <h2>{t("sharing.players")}</h2>
        <Badge>{t("sharing.following", { count: players_following })}</Badge>
      </Toolbar>
      <div className={styles.withCode}>
        {players && <QrCodeView code={players} />}
        <div>
          <code translate="no">{players?.address}</code>
          <p>{t("sharing.players_where")}</p>
          <Hint>{t("sharing.players_see")}</Hint>
        </div>
      </div>
    </section>
  );
}

export function ScreensPanel({ status: { screens: code } }: { status: SharingStatus }) {
  const { t } = useLocale();
  const { screens } = useDesk().frame;
  return (
    <section className={styles.panel}>
      <h2>{t("sharing.screens")}</h2>
      <div className={styles.withCode}>
        {code && <QrCodeView code={code} />}
        <div>
          <code translate="no" className={styles.large}>
            {code && new URL(code.address).host}
          </code>
          <p>{t("sharing.screens_how")}</p>
          <Hint>{t("sharing.screens_see")}</Hint>
        </div>
      </div>
      {screens.map((line) => (
        <ScreenCard key={line.screen.shows.id} line={line} />
      ))}
      {screens.length === 0 && <Hint>{t("sharing.no_screens")}</Hint>}
    </section>
  );
}
