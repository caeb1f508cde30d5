import type { ListChoices, ListOutline } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Choice, Field, Fields, Select } from "../widgets/Field";
import { NumberInput } from "../widgets/NumberInput";

const KINDS = ["players", "questions"] as const;
const SEPARATORS = ["comma", "semicolon", "tab", "none"] as const;

interface Props {
  outline: ListOutline;
  onChoose: (change: Partial<ListChoices>) => void;
}

/** What the list is, and where in the file it is. */
export function ReadingFields({ outline: { kind, sheet, sheets, separator, first_line }, onChoose }: Props) {
  const { t } = useLocale();
  // These give other cells, so what was chosen for the old ones no longer holds.
  const startOver = (change: Partial<ListChoices>) => onChoose({ ...change, first_line: null, columns: null });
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
      {separator && (
        <Select
          label={t("imports.separator")}
          value={separator}
          options={SEPARATORS.map((it) => [it, t(`imports.separator_${it}`)] as const)}
          onChange={(separator) => startOver({ separator })}
        />
      )}
      <Field label={t("imports.first_line")}>
        <NumberInput value={first_line} onChange={(first_line) => onChoose({ first_line })} />
      </Field>
    </Fields>
  );
}
