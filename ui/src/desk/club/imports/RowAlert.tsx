import type { AlikeRows, PreviewRow, RowChoice, RowQuestion } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Button } from "../../widgets/Button";
import { FateSelect } from "./FateSelect";
import styles from "./imports.module.css";

interface Props {
  question: RowQuestion;
  onChoose: (line: number, choice: RowChoice | null) => void;
  onAlikeRows: (answer: AlikeRows) => void;
}

/** A question about one row, which may be on another page, with every cell that helps to answer it. */
export function RowAlert({ question: { reason, row, other, alike_count }, onChoose, onAlikeRows }: Props) {
  const { t } = useLocale();
  const { describe } = useDesk();
  return (
    <div role="alert" className={styles.caution}>
      <div className={styles.question}>
        <p>{describe({ failure: reason, player_name: null })}</p>
        {other &&
          [other, row].map((it) => (
            <small key={it.line}>{t("imports.cells_of", { line: `${it.line}`, cells: cellsOf(it) })}</small>
          ))}
        {other && alike_count > 1 && (
          <div className={styles.answers}>
            {(["same", "different"] as const).map((answer) => (
              <Button key={answer} size="small" onClick={() => onAlikeRows(answer)}>
                {t(`imports.all_${answer}`, { count: alike_count })}
              </Button>
            ))}
          </div>
        )}
      </div>
      <FateSelect key={row.line} row={row} onChange={(choice) => onChoose(row.line, choice)} />
    </div>
  );
}

function cellsOf({ details: { name, reading, affiliation, note, tags }, other_cells }: PreviewRow) {
  return [name, reading, affiliation, note, ...tags, other_cells].filter(Boolean).join(" · ");
}
