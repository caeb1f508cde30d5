import { Printer } from "lucide-react";
import type { SheetKind } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useDesk } from "../shell/context";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { Choice } from "../widgets/Field";
import { Toolbar } from "../widgets/Text";
import { usePrinting } from "./usePrinting";

const SHEETS: SheetKind[] = ["results", "seating_by_name", "seating_by_table", "structure"];

export function PrintDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { prefer } = useDesk();
  const { paper, print } = usePrinting();
  return (
    <Dialog title={t("desk.print")} subtitle={t("desk.print_text")} onClose={onClose}>
      {SHEETS.map((sheet) => {
        const name = t(`desk.sheet_${sheet}`);
        const buttons = (
          <>
            <Button
              tone="quiet"
              aria-label={`${t("desk.save_pdf")} ${name}`}
              onClick={() => print(sheet, "chosen_file")}
            >
              {t("desk.save_pdf")}
            </Button>
            <Button icon={Printer} aria-label={`${t("desk.print")} ${name}`} onClick={() => print(sheet, "viewer")}>
              {t("desk.print")}
            </Button>
          </>
        );
        return (
          <Toolbar key={sheet} end={buttons}>
            <strong>{name}</strong>
          </Toolbar>
        );
      })}
      <Choice
        label={t("desk.paper")}
        value={paper}
        options={(["a4", "letter"] as const).map((it) => [it, t(`desk.paper_${it}`)])}
        onChange={(paper) => prefer({ paper })}
      />
    </Dialog>
  );
}
