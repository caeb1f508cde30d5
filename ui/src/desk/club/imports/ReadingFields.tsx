import type { ListChoices, ListOutline } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Choice, Field, Fields, Select } from "../../widgets/Field";
import { NumberInput } from "../../widgets/NumberInput";
import { describeEncoding } from "./encodings";
import styles from "./imports.module.css";

const KINDS = ["players", "questions"] as const;
const SEPARATORS = ["comma", "semicolon", "tab", "none"] as const;

interface Props {
  outline: ListOutline;
  onChoose: (change: Partial<ListChoices>) => void;
}

/** What the list is, and where in the file it is. */
export function ReadingFields({ outline, onChoose }: Props) {
  const locale = useLocale();
  const { t } = locale;
  const { kind, sheet, sheets, encoding, separator, first_line, last_line } = outline;
  // These give other cells, so what was chosen for the old ones no longer holds.
  const startOver = (change: Partial<ListChoices>) =>
    onChoose({ ...change, first_line: null, last_line: null, columns: null });
  return (
    <Fields>
      <Choice
        label={t("imports.kind")}
        value={kind}
        options={KINDS.map((kind) => [kind, t(`imports.kind_${kind}`)] as const)}
        onChange={(kind) => startOver({ kind })}
      />
      {sheet !== null && sheets.length > 1 && (
        <Select
          label={t("imports.sheet")}
          value={sheet}
          options={sheets.map((name) => [name, name] as const)}
          onChange={(sheet) => startOver({ sheet })}
        />
      )}
      {encoding && (
        <div className={styles.encoding}>
          <Select
            label={t("imports.encoding")}
            value={encoding.name}
            options={encoding.offered.map((name) => [name, describeEncoding(name, locale)] as const)}
            onChange={(encoding) => onChoose({ encoding })}
          />
        </div>
      )}
      {separator && (
        <Select
          label={t("imports.separator")}
          value={separator}
          options={SEPARATORS.map((it) => [it, t(`imports.separator_${it}`)] as const)}
          onChange={(separator) => startOver({ separator })}
        />
      )}
      <div className={styles.lines}>
        <Field label={t("imports.first_line")}>
          <NumberInput value={first_line} onChange={(first_line) => onChoose({ first_line })} />
        </Field>
        <Field label={t("imports.last_line")}>
          <NumberInput
            value={last_line}
            placeholder={t("imports.to_the_end")}
            onChange={(last_line) => onChoose({ last_line })}
            onClear={() => onChoose({ last_line: null })}
          />
        </Field>
      </div>
    </Fields>
  );
}
