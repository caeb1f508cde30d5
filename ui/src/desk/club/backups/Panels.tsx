// The three panels above the list of backups.

import { DatabaseBackup, Download, Usb } from "lucide-react";
import { useState } from "react";
import type { ReactNode } from "react";
import { commands } from "../../../bindings";
import type { SecondFolder } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { LongWork } from "../../shell/LongWork";
import { Button } from "../../widgets/Button";
import { Badge, Hint } from "../../widgets/Text";
import { describeOverdue } from "./BackupAlerts";
import styles from "./backups.module.css";
import { OpenClubFile } from "./OpenClubFile";

export function ThisComputer({ folder }: { folder: string }) {
  const { t, dateAndTime } = useLocale();
  const { attempt, notify } = useDesk();
  const [isBusy, setBusy] = useState(false);

  async function backUp() {
    setBusy(true);
    const { backup, is_new } = await commands.backUp().finally(() => setBusy(false));
    const text = t(is_new ? "backups.made" : "backups.unchanged", { at: dateAndTime(backup.at) });
    notify(backup.is_damaged ? { tone: "warning", text: t("backups.made_damaged") } : { tone: "done", text });
  }

  return (
    <Panel title={t("backups.this_computer")}>
      <p>{t("backups.this_computer_text")}</p>
      <Hint>{folder}</Hint>
      <footer>
        <Button tone="primary" icon={DatabaseBackup} onClick={() => void attempt(backUp)}>
          {t("backups.back_up")}
        </Button>
      </footer>
      {isBusy && <LongWork title={t("backups.backing_up")} />}
    </Panel>
  );
}

export function Second({ folder }: { folder: SecondFolder | null }) {
  const locale = useLocale();
  const { t } = locale;
  const { frame, attempt, describe } = useDesk();
  const overdue = describeOverdue(folder, locale);
  const failure = folder?.state === "behind" && frame.backups.second_folder_failure;

  async function choose() {
    const chosen = await commands.chooseFolder();
    if (chosen !== null) await commands.setSecondFolder(chosen);
  }

  return (
    <Panel title={t("backups.second")} badge={folder && <Badge>{t(`backups.second_${folder.state}`)}</Badge>}>
      <p>{failure ? describe(failure) : (overdue ?? t(`backups.second_${folder?.state ?? "none"}_text`))}</p>
      {folder?.state === "absent" && folder.awaits_erasing && <p>{t("backups.second_awaits_erasing")}</p>}
      {folder && <Hint>{folder.path}</Hint>}
      <footer>
        <Button icon={Usb} onClick={() => void attempt(choose)}>
          {t("backups.choose_folder")}
        </Button>
        {folder && (
          <Button tone="quiet" onClick={() => void attempt(() => commands.setSecondFolder(null))}>
            {t("backups.stop_copying")}
          </Button>
        )}
      </footer>
    </Panel>
  );
}

export function AnotherComputer() {
  const { t } = useLocale();
  const { attempt, notify } = useDesk();
  const [isBusy, setBusy] = useState(false);

  async function save() {
    const path = await commands.chooseClubFile();
    if (path === null) return;
    setBusy(true);
    await commands.saveClub(path).finally(() => setBusy(false));
    notify({ tone: "done", text: t("backups.saved"), detail: path });
  }

  return (
    <Panel title={t("backups.move")}>
      <p>{t("backups.move_text")}</p>
      <footer>
        <Button icon={Download} onClick={() => void attempt(save)}>
          {t("backups.save_file")}
        </Button>
        <OpenClubFile label={t("backups.open_file")} />
      </footer>
      {isBusy && <LongWork title={t("backups.saving")} />}
    </Panel>
  );
}

function Panel({ title, badge, children }: { title: string; badge?: ReactNode; children: ReactNode }) {
  return (
    <section aria-label={title} className={styles.panel}>
      <header>
        <h2>{title}</h2>
        {badge}
      </header>
      {children}
    </section>
  );
}
