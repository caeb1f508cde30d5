import { useEffect, useRef } from "react";
import { commands } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useDesk } from "../shell/context";
import { LongWork } from "../shell/LongWork";
import { isDamage } from "./damage";
import { useRestoredNotice } from "./useRestore";

/** Tells of a restore, and of a backup that failed by itself, on whichever screen is up. */
export function BackupNotices({ onOpenBackups }: { onOpenBackups: () => void }) {
  const { t } = useLocale();
  const { frame, notify, describe, ask, attempt } = useDesk();
  const isUndoing = useRestoredNotice();
  const told = useRef({ alarms: 0, ofDamage: false });

  useEffect(() => {
    const { alarms, failure } = frame.backups;
    if (!failure || alarms === told.current.alarms) return;
    told.current.alarms = alarms;
    const label = t("backups.open");
    const run = () => void attempt(() => commands.showGame(null).then(onOpenBackups));
    // The next click would clear a notice, so damage is put as a question, once.
    if (isDamage(failure) && !told.current.ofDamage) {
      told.current.ofDamage = true;
      const text = `${describe(failure)} ${t("backups.damage_advice")}`;
      const answers = [{ label, value: true, primary: true }];
      void ask({ title: t("backups.damage_found"), text, answers }).then((opens) => opens && run());
    } else {
      notify({ tone: "failure", text: t("backups.failed"), detail: describe(failure), action: { label, run } });
    }
  });

  return isUndoing && <LongWork title={t("backups.restoring")} />;
}
