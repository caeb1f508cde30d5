import { useState } from "react";
import { commands } from "../../../bindings";
import type { ImportSource, ListChoices } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { LongWork } from "../../shell/LongWork";
import { Dialog, Refused } from "../../widgets/Dialog";
import { Columns } from "./Columns";
import type { ImportRequest } from "./context";
import { DoubtAlert } from "./DoubtAlert";
import styles from "./imports.module.css";
import { People } from "./People";
import { Questions } from "./Questions";
import { ReadingFields } from "./ReadingFields";
import { SourceDialog } from "./SourceDialog";
import { usePending } from "./usePending";

interface Asked {
  source: ImportSource;
  choices: ListChoices;
}

const LIST = { read: ({ source, choices }: Asked) => commands.readList(source, choices), close: commands.closeList };

/** Asks for a list, and then previews how it was read. */
export function ImportDialog({ request, onClose }: { request: ImportRequest; onClose: () => void }) {
  const { t } = useLocale();
  const { describe } = useDesk();
  const afresh = (source: ImportSource): Asked => ({
    source,
    choices: {
      kind: request.kind ?? null,
      sheet: null,
      encoding: null,
      separator: null,
      first_line: null,
      last_line: null,
      columns: null,
    },
  });
  const [asked, setAsked] = useState(request.source ? afresh(request.source) : null);
  const { view, failure, isReading } = usePending(LIST, asked);
  const reading = isReading && <LongWork title={t("imports.reading")} />;
  if (!asked || !view) {
    return (
      <>
        <SourceDialog
          kind={request.kind}
          refusal={failure && describe(failure)}
          onSource={(source) => setAsked(afresh(source))}
          onClose={onClose}
        />
        {reading}
      </>
    );
  }

  const { outline, doubt, refusal } = view;
  const { kind, sheet, separator } = outline;
  const choose = (change: Partial<ListChoices>) => setAsked({ ...asked, choices: { ...asked.choices, ...change } });
  const isReady = !isReading && !doubt;
  return (
    <>
      <Dialog wide title={t(`imports.import_${kind}`)} subtitle={view.file ?? undefined} onClose={onClose}>
        <ReadingFields outline={outline} onChoose={choose} />
        {doubt && <DoubtAlert doubt={doubt} outline={outline} isRefused={refusal !== null} onChoose={choose} />}
        {!doubt && outline.is_guess && <p className={styles.caution}>{t("imports.guessed")}</p>}
        <Columns outline={outline} onChange={(columns) => choose({ columns })} />
        {refusal && !doubt && <Refused text={describe({ failure: refusal, player_name: null })} />}
        {!refusal && kind === "players" && (
          <People key={`${sheet} ${separator}`} view={view} isReady={isReady} onDone={onClose} />
        )}
        {!refusal && kind === "questions" && (
          <Questions
            view={view}
            isReady={isReady}
            givenName={request.givenName}
            onAdded={request.onQuestions}
            onDone={onClose}
          />
        )}
      </Dialog>
      {reading}
    </>
  );
}
