import { useEffect, useRef, useState } from "react";
import { commands } from "../../../bindings";
import type { GameId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { LongWork } from "../../shell/LongWork";
import { Dialog } from "../../widgets/Dialog";
import { describeOverdue } from "./BackupAlerts";
import { isDamage } from "./damage";
import { useRepairedNotice } from "./RepairButtons";
import { UnreadableGames } from "./UnreadableGames";
import { useRestoredNotice } from "./useRestore";

/** Tells of a restore or a repair, and of trouble that the backups find, on whichever screen is up. */
export function BackupNotices({ onOpenBackups }: { onOpenBackups: () => void }) {
  const locale = useLocale();
  const { t } = locale;
  const { frame, notice, notify, describe, ask, attempt } = useDesk();
  const isUndoing = useRestoredNotice();
  useRepairedNotice();
  const told = useRef({ alarms: 0, ofDamage: false, ofSecondFolder: false });
  const { alarms, failure, unreadable_games } = frame.backups;
  const label = t("backups.open");
  const run = () => void attempt(() => commands.showGame(null).then(onOpenBackups));

  useEffect(() => {
    if (!failure || alarms === told.current.alarms) return;
    told.current.alarms = alarms;
    // Damage is shown once in a dialog, since the next click would clear a notice.
    const isNewDamage = isDamage(failure) && !told.current.ofDamage;
    told.current.ofDamage ||= isNewDamage;
    if (!isNewDamage) {
      notify({ tone: "failure", text: t("backups.failed"), detail: describe(failure), action: { label, run } });
    } else if (unreadable_games.length === 0) {
      const text = `${describe(failure)} ${t("backups.damage_advice")}`;
      const answers = [{ label, value: true, primary: true }];
      void ask({ title: t("backups.damage_found"), text, answers }).then((opens) => opens && run());
    }
  });

  // The home screen shows this as long as it lasts. A game's screen shows it once, if no other notice is up.
  useEffect(() => {
    const text = describeOverdue(frame.backups.second_folder, locale);
    if (text === null || !frame.game || notice || told.current.ofSecondFolder) return;
    told.current.ofSecondFolder = true;
    notify({ tone: "warning", text, action: { label, run } });
  });

  return (
    <>
      <NewlyUnreadable />
      {isUndoing && <LongWork title={t("backups.restoring")} />}
    </>
  );
}

/** Comes up once for each game that is found unreadable. */
function NewlyUnreadable() {
  const { t } = useLocale();
  const games = useDesk().frame.backups.unreadable_games;
  const [seen, setSeen] = useState<GameId[]>([]);
  if (games.every(({ id }) => seen.includes(id))) return null;
  return (
    <Dialog title={t("backups.unreadable", { count: games.length })} onClose={() => setSeen(games.map(({ id }) => id))}>
      <UnreadableGames games={games} />
    </Dialog>
  );
}
