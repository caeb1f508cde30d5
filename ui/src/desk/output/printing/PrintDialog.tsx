import { Printer } from "lucide-react";
import type { Subject } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import type { Label } from "../../../kit/words/keys";
import { useDesk } from "../../shell/context";
import { OnMainDesk } from "../../shell/OnMainDesk";
import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { Choice } from "../../widgets/Field";
import { Toolbar } from "../../widgets/Text";
import styles from "./PrintDialog.module.css";
import { usePrinting } from "./usePrinting";

function nameOf(subject: Subject): Label {
  if (subject.kind === "leaderboard") return "sng.leaderboard";
  if (subject.kind === "season") return "seasons.tab_standings";
  if (subject.kind === "receipt") return "desk.receipt";
  return subject.sheet === "evening" ? "sng.sheet_evening" : `desk.sheet_${subject.sheet}`;
}

export function PrintDialog({ subjects, onClose }: { subjects: Subject[]; onClose: () => void }) {
  const { t } = useLocale();
  const { prefer } = useDesk();
  const { paper, print } = usePrinting(onClose);
  return (
    <Dialog title={t("desk.print")} subtitle={t("desk.print_text")} onClose={onClose}>
      <div className={styles.sheets}>
        {subjects.map((subject) => {
          const name = t(nameOf(subject));
          const buttons = (
            <>
              <OnMainDesk>
                <Button
                  tone="quiet"
                  aria-label={`${t("desk.save_pdf")} ${name}`}
                  onClick={() => print(subject, "chosen_file")}
                >
                  {t("desk.save_pdf")}
                </Button>
              </OnMainDesk>
              <Button
                data-autofocus
                icon={Printer}
                aria-label={`${t("desk.print")} ${name}`}
                onClick={() => print(subject, "viewer")}
              >
                {t("desk.print")}
              </Button>
            </>
          );
          return (
            <Toolbar key={name} end={buttons}>
              <strong>{name}</strong>
            </Toolbar>
          );
        })}
      </div>
      <Choice
        label={t("desk.paper")}
        value={paper}
        options={(["a4", "letter"] as const).map((it) => [it, t(`desk.paper_${it}`)])}
        onChange={(paper) => prefer({ paper })}
      />
    </Dialog>
  );
}
