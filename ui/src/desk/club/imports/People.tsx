import { useState } from "react";
import { commands } from "../../../bindings";
import type { PendingImportView, ImportPlan, PreviewRow, RowChoice, Slice } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { defineQuery } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { List } from "../../widgets/List";
import type { Column } from "../../widgets/List";
import { FateSelect } from "./FateSelect";
import styles from "./imports.module.css";
import { PeopleFoot } from "./PeopleFoot";
import { RowAlert } from "./RowAlert";
import { useImportPlayers } from "./useImportPlayers";

const DETAILS = ["reading", "affiliation", "note", "tags"] as const;

/** The core holds the list, so the request does not name it. The view is in the key to tell one reading from the next. */
const listedPeople = defineQuery("listedPeople", async (_view: PendingImportView, plan: ImportPlan, slice: Slice) => {
  const { page, ...preview } = await commands.previewImport(plan, slice);
  return { ...page, preview };
});

/** Who is new, matched or skipped, and any question about a row. */
export function People({ view, isReady, onDone }: { view: PendingImportView; isReady: boolean; onDone: () => void }) {
  const { t } = useLocale();
  const { game } = useDesk().frame;
  const [plan, setPlan] = useState<ImportPlan>({
    game: game?.id ?? null,
    choices: [],
    alike_rows: null,
    keeps_blanks: false,
  });
  const { page, pager } = usePagedQuery((slice) => listedPeople(view, plan, slice), 50);
  const importPlayers = useImportPlayers();
  if (!page) return null;

  const change = (change: Partial<ImportPlan>) => setPlan({ ...plan, ...change });
  const choose = (line: number, choice: RowChoice | null) => {
    const others = plan.choices.filter(([other]) => other !== line);
    change({ choices: choice ? [...others, [line, choice]] : others });
  };
  const details = DETAILS.filter((field) => view.outline.columns.some((column) => column.field === field));
  const columns: Column<PreviewRow>[] = [
    { heading: t("imports.line"), fit: "figure", cell: ({ line }) => line },
    {
      heading: t("imports.field_name"),
      fit: "main",
      cell: ({ details, fate }) => (
        <b className={classes(styles.name, fate.kind === "nobody" && styles.unused)}>{details.name}</b>
      ),
    },
    ...details.map((field) => ({
      heading: t(`imports.field_${field}`),
      cell: (row: PreviewRow) => {
        const text = [row.details[field]].flat().join(", ");
        return <div className={styles.cell}>{row.fills.includes(field) ? <ins>{text}</ins> : text}</div>;
      },
    })),
    { heading: t("imports.fate"), cell: (row) => <FateSelect row={row} onChange={(it) => choose(row.line, it)} /> },
  ];
  const { question } = page.preview;
  return (
    <>
      {question && !view.doubt && (
        <RowAlert question={question} onChoose={choose} onAlikeRows={(alike_rows) => change({ alike_rows })} />
      )}
      <div className={styles.rows}>
        <List label={t("imports.preview")} rows={page.rows} keyOf={({ line }) => line} columns={columns} />
      </div>
      <PeopleFoot
        preview={page.preview}
        plan={plan}
        pager={pager}
        isReady={isReady}
        onChange={change}
        onImport={async () => {
          if (await importPlayers(plan)) onDone();
        }}
      />
    </>
  );
}
