import { Files, FolderOpen } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../../bindings";
import type { NightsReading } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { LongWork } from "../../../shell/LongWork";
import { useUsualCurrency } from "../../../shell/useUsualCurrency";
import { Button } from "../../../widgets/Button";
import { CurrencySelect } from "../../../widgets/CurrencySelect";
import { Dialog, Refused } from "../../../widgets/Dialog";
import { Select } from "../../../widgets/Field";
import { Toolbar } from "../../../widgets/Text";
import { SPREADSHEETS } from "../extensions";
import styles from "../imports.module.css";
import { PastImports } from "../PastImports";
import { usePending } from "../usePending";
import { NightsPreview } from "./NightsPreview";

interface Asked {
  paths: string[];
  reading: NightsReading;
}

/** The view only tells one reading from the next. */
const NIGHTS = {
  read: ({ paths, reading }: Asked) => commands.readNights(paths, reading).then(Date.now),
  close: commands.closeNights,
};
const DATE_ORDERS = ["unsaid", "day_first", "month_first", "year_first"] as const;

/** Asks for saves or sheets of results, and then previews their nights. */
export function NightsDialog({ dropped, onClose }: { dropped: string[]; onClose: () => void }) {
  const { t, language } = useLocale();
  const { attempt, describe } = useDesk();
  const usual: NightsReading = { currency: useUsualCurrency(), date_order: null, language };
  const afresh = (paths: string[]) => (paths.length > 0 ? { paths, reading: usual } : null);
  const [asked, setAsked] = useState(afresh(dropped));
  const { view, failure, isReading } = usePending(NIGHTS, asked);
  const progress = isReading && <LongWork title={t("past_nights.reading")} />;

  if (!asked || view === null) {
    const choose = (paths: () => Promise<string[]>) => void attempt(async () => setAsked(afresh(await paths())));
    const folder = () => commands.chooseFolder().then((path) => (path ? [path] : []));
    return (
      <>
        <Dialog title={t("past_nights.title")} onClose={onClose}>
          {failure && <Refused text={describe(failure)} />}
          <div className={styles.file}>
            <Toolbar>
              <Button data-autofocus tone="primary" icon={FolderOpen} onClick={() => choose(folder)}>
                {t("past_nights.choose_folder")}
              </Button>
              <Button icon={Files} onClick={() => choose(() => commands.chooseFiles(["tdt", "json", ...SPREADSHEETS]))}>
                {t("past_nights.choose_files")}
              </Button>
            </Toolbar>
            <p>{t("past_nights.source_text")}</p>
          </div>
          <PastImports onTakenBack={onClose} />
        </Dialog>
        {progress}
      </>
    );
  }

  const { currency, date_order } = asked.reading;
  const read = (change: Partial<NightsReading>) => setAsked({ ...asked, reading: { ...asked.reading, ...change } });
  const hasSheet = asked.paths.some((path) => SPREADSHEETS.some((it) => path.toLowerCase().endsWith(`.${it}`)));
  return (
    <>
      <Dialog wide key="preview" title={t("past_nights.title")} onClose={onClose}>
        <NightsPreview reading={view} currency={currency} isReady={!isReading} onDone={onClose}>
          <CurrencySelect
            label={t("past_nights.currency")}
            value={currency}
            onChange={(currency) => read({ currency })}
          />
          {hasSheet && (
            <Select
              label={t("past_nights.dates")}
              value={date_order ?? "unsaid"}
              options={DATE_ORDERS.map((it) => [it, t(`past_nights.dates_${it}`)])}
              onChange={(order) => read({ date_order: order === "unsaid" ? null : order })}
            />
          )}
        </NightsPreview>
      </Dialog>
      {progress}
    </>
  );
}
