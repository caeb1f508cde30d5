import type { ImportDoubt, ListChoices, ListOutline, ListSetting } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import type { Locale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Button } from "../../widgets/Button";
import { columnsOf } from "./Columns";
import styles from "./imports.module.css";

type Answer = [label: string, change: Partial<ListChoices>];

interface Props {
  doubt: ImportDoubt;
  outline: ListOutline;
  /** The list cannot be imported as it is shown. */
  isRefused: boolean;
  onChoose: (change: Partial<ListChoices>) => void;
}

/** A question about the list. An answer settles only that, so the next question is still asked. */
export function DoubtAlert({ doubt: { reason, setting }, outline, isRefused, onChoose }: Props) {
  const locale = useLocale();
  const { describe } = useDesk();
  const answers = isRefused && setting.kind === "columns" ? [] : answersTo(setting, outline, locale);
  // The other messages end by saying how to mend the file.
  const hasAdvice = setting.kind !== "last_line" && setting.kind !== "sheet";
  return (
    <div role="alert" className={styles.caution}>
      <p>
        {describe({ failure: reason, player_name: null })} {hasAdvice && <b>{locale.t("imports.or_choose")}</b>}
      </p>
      {answers.map(([label, change]) => (
        <Button key={label} onClick={() => onChoose(change)}>
          {label}
        </Button>
      ))}
    </div>
  );
}

/** The first is what the preview shows. */
function answersTo(setting: ListSetting, outline: ListOutline, { t }: Locale): Answer[] {
  const beginOn = (line: number): Answer => [t("imports.begin_on", { line: `${line}` }), { first_line: line }];
  const endOn = (line: number): Answer => [t("imports.end_on", { line: `${line}` }), { last_line: line }];
  switch (setting.kind) {
    case "first_line":
      return [outline.first_line, setting.otherwise].map(beginOn);
    case "last_line":
      return [outline.last_line, setting.otherwise].filter((line) => line !== null).map(endOn);
    case "sheet":
      return [[t("imports.accept"), { sheet: outline.sheet }]];
    case "separator":
      return [[t("imports.accept"), { separator: outline.separator }]];
    case "columns":
      return [[t("imports.accept"), { columns: columnsOf(outline) }]];
  }
}
