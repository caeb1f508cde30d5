import { FileSpreadsheet } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../bindings";
import type { ExportSubject } from "../../../bindings";
import { explain } from "../../../kit/failure";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { LongWork } from "../../shell/LongWork";
import { Button } from "../../widgets/Button";
import { Choice } from "../../widgets/Field";
import { Hint } from "../../widgets/Text";
import styles from "./exports.module.css";
import { formatsFor } from "./formats";

export function Spreadsheet({ subject, onDone }: { subject: ExportSubject; onDone: () => void }) {
  const { t, language, tag } = useLocale();
  const { frame, attempt, notify, prefer } = useDesk();
  const [isWorking, setWorking] = useState(false);
  const formats = formatsFor(new Intl.Locale(tag));
  const format = frame.preferences.export_format ?? formats[0];

  async function save() {
    const path = await commands.chooseExportFile(subject, format);
    if (!path) return;
    setWorking(true);
    try {
      await commands.exportList(subject, format, language, path);
      notify({ tone: "done", text: t("exports.saved"), detail: path });
    } catch (error) {
      if (explain(error).failure.code !== "called_off") throw error;
      notify({ tone: "done", text: t("exports.called_off") });
    } finally {
      setWorking(false);
    }
    onDone();
  }

  return (
    <section className={styles.spreadsheet}>
      <Choice
        label={t("exports.format")}
        value={format}
        options={formats.map((it) => [it, t(`exports.format_${it}`)])}
        onChange={(export_format) => prefer({ export_format })}
      />
      <Hint>{t(`exports.about_${format}`)}</Hint>
      <Button data-autofocus tone="primary" icon={FileSpreadsheet} onClick={() => void (isWorking || attempt(save))}>
        {t("exports.save")}
      </Button>
      {isWorking && <LongWork title={t("exports.working")} />}
    </section>
  );
}
