// Like a restore, a repair ends by reloading the desk. It works without `useDesk`, since the club may not open.

import { History, Trash2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { commands } from "../../../bindings";
import type { GameId, Remedy, Repaired } from "../../../bindings";
import { explain } from "../../../kit/failure";
import { useLocale } from "../../../kit/locale";
import { describeFailure } from "../../../kit/wording";
import { useDesk } from "../../shell/context";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions, Refused } from "../../widgets/Dialog";
import styles from "./backups.module.css";

const ACROSS_THE_RELOAD = "repaired";

interface Done extends Repaired {
  name: string;
  remedy: Remedy;
}

/** Why a repair failed, and what can be tried next, if anything. */
interface Question {
  title: string;
  text: string;
  remedy: Exclude<Remedy, "recover"> | null;
}

/** The buttons that recover or delete a game that cannot be read. */
export function RepairButtons({ game: { id, name } }: { game: { id: GameId; name: string } }) {
  const locale = useLocale();
  const { t } = locale;
  const [isBusy, setBusy] = useState(false);
  const [question, setQuestion] = useState<Question | null>(null);

  async function repair(remedy: Remedy) {
    if (isBusy) return;
    setBusy(true);
    setQuestion(null);
    try {
      const done: Done = { ...(await commands.repairGame(id, remedy)), name, remedy };
      sessionStorage.setItem(ACROSS_THE_RELOAD, JSON.stringify(done));
      location.reload();
    } catch (error) {
      const failure = explain(error);
      const losesSteps = failure.failure.code === "recovery_loses_steps";
      const text = describeFailure(failure, locale, "POINTS");
      setBusy(false);
      setQuestion({ title: name, text, remedy: losesSteps ? "recover_what_there_is" : null });
    }
  }
  const askToDelete = () =>
    setQuestion({ title: t("desk.delete_question", { name }), text: t("desk.delete_text"), remedy: "discard" });
  const remedy = question?.remedy;

  return (
    <span className={styles.repair} aria-busy={isBusy}>
      <Button
        tone="primary"
        icon={History}
        aria-label={t("backups.recover_game", { name })}
        onClick={() => void repair("recover")}
      >
        {t(isBusy ? "backups.repairing" : "backups.recover")}
      </Button>
      <Button tone="quiet" icon={Trash2} aria-label={t("backups.delete_unreadable", { name })} onClick={askToDelete}>
        {t("desk.delete")}
      </Button>
      {/* Outside the row, whose styles are not a dialog's. */}
      {question &&
        createPortal(
          <Dialog title={question.title} onClose={() => setQuestion(null)}>
            {remedy ? <p>{question.text}</p> : <Refused text={question.text} />}
            <DialogActions>
              <Button data-autofocus onClick={() => setQuestion(null)}>
                {t("desk.go_back")}
              </Button>
              {remedy && (
                <Button tone="primary" onClick={() => void repair(remedy)}>
                  {t(remedy === "discard" ? "desk.delete" : "backups.recover_anyway")}
                </Button>
              )}
            </DialogActions>
          </Dialog>,
          document.body,
        )}
    </span>
  );
}

/** After the reload, says what was done. */
export function useRepairedNotice() {
  const { t } = useLocale();
  const { notify } = useDesk();
  // Read only on the first render, or the page that is about to reload would consume the message.
  const untold = useRef(sessionStorage.getItem(ACROSS_THE_RELOAD));
  useEffect(() => {
    const stored = untold.current;
    if (stored === null) return;
    untold.current = null;
    sessionStorage.removeItem(ACROSS_THE_RELOAD);
    const { name, remedy, kept } = JSON.parse(stored) as Done;
    const text = t(`backups.done_${remedy}`, { name });
    notify({ tone: "done", text, detail: t("backups.damaged_kept", { path: kept }) });
  });
}
