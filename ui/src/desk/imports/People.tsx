import { useCallback, useMemo, useState } from "react";
import { commands } from "../../bindings";
import type { DraftView, ImportPlan, PreviewRow, RowChoice, Slice } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useDesk } from "../shell/context";
import { List, usePaged } from "../widgets/List";
import type { Column } from "../widgets/List";
import { FateSelect } from "./FateSelect";
import styles from "./imports.module.css";
import { Submit } from "./Submit";
import { useImportPlayers } from "./useImportPlayers";

const DETAILS = ["reading", "affiliation", "note", "tags"] as const;

/** Who is new, matched or skipped, and the button that makes it so. */
export function People({ view, isReady, onDone }: { view: DraftView; isReady: boolean; onDone: () => void }) {
  const { t } = useLocale();
  const { game } = useDesk().frame;
  const [registers, setRegisters] = useState(true);
  const [choices, setChoices] = useState<ImportPlan["choices"]>([]);
  const gameId = game && registers ? game.id : null;
  // The shell's list is another one with each view.
  const asked = useMemo(() => ({ view, plan: { game: gameId, choices } }), [view, gameId, choices]);
  const fetch = useCallback(
    (slice: Slice) => commands.previewImport(asked.plan, slice).then(({ page, ...rest }) => ({ ...page, ...rest })),
    [asked],
  );
  const { page, pager } = usePaged(fetch, 50);
  const importPlayers = useImportPlayers();
  if (!page) return null;

  const choose = (line: number, choice: RowChoice | null) => {
    const others = choices.filter(([other]) => other !== line);
    setChoices(choice ? [...others, [line, choice]] : others);
  };
  const details = DETAILS.filter((field) => view.outline.columns.some((column) => column.field === field));
  const columns: Column<PreviewRow>[] = [
    { heading: t("imports.line"), fit: "figure", cell: ({ line }) => line },
    { heading: t("imports.field_name"), fit: "main", cell: (row) => <b className={styles.name}>{row.details.name}</b> },
    ...details.map((field) => ({
      heading: t(`imports.field_${field}`),
      cell: (row: PreviewRow) => <div className={styles.cell}>{[row.details[field]].flat().join(", ")}</div>,
    })),
    { heading: t("imports.fate"), cell: (row) => <FateSelect row={row} onChange={(it) => choose(row.line, it)} /> },
  ];
  const { added, matched, skipped } = page.summary;
  const count = gameId === null ? added : page.entering;
  const verb = gameId === null ? "add" : "register";
  return (
    <>
      <div className={styles.rows}>
        <List label={t("imports.preview")} rows={page.rows} keyOf={({ line }) => line} columns={columns} />
      </div>
      <footer className={styles.foot}>
        <p aria-live="polite">
          {[
            t("imports.count_new", { count: added }),
            t("imports.count_matched", { count: matched }),
            t("imports.count_skipped", { count: skipped }),
          ].join(" · ")}
        </p>
        {pager}
        {game && (
          <select
            aria-label={t("imports.into")}
            value={registers ? "game" : "club"}
            onChange={(event) => setRegisters(event.target.value === "game")}
          >
            <option value="game">{t("imports.into_game")}</option>
            <option value="club">{t("imports.into_club")}</option>
          </select>
        )}
        <Submit
          label={count > 0 ? t(`imports.${verb}`, { count }) : t(`imports.nobody_to_${verb}`)}
          disabled={!isReady || count === 0}
          run={async () => {
            if (await importPlayers(asked.plan)) onDone();
          }}
        />
      </footer>
    </>
  );
}
