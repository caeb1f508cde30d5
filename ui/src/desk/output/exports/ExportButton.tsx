import { Download } from "lucide-react";
import { useState } from "react";
import type { ExportSubject } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { OnMainDesk } from "../../shell/OnMainDesk";
import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import styles from "./exports.module.css";
import { ShareResults } from "./ShareResults";
import { Spreadsheet } from "./Spreadsheet";

/** The one way to get a list out of Gyoji. Results can also be copied as text or saved as a picture. */
export function ExportButton({ subject, tone }: { subject: ExportSubject; tone?: "quiet" }) {
  const { t } = useLocale();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const spreadsheet = <Spreadsheet subject={subject} onDone={close} />;
  return (
    <>
      <OnMainDesk>
        <Button tone={tone} icon={Download} onClick={() => setOpen(true)}>
          {t("exports.open")}
        </Button>
      </OnMainDesk>
      {isOpen && (
        <Dialog title={t(`exports.of_${subject.kind}`)} wide={subject.kind === "results"} onClose={close}>
          {subject.kind === "results" ? (
            <div className={styles.ways}>
              {spreadsheet}
              <ShareResults game={subject.game} onDone={close} />
            </div>
          ) : (
            spreadsheet
          )}
        </Dialog>
      )}
    </>
  );
}
