import type { ContestChoice, ContestId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Field, Select } from "../../../widgets/Field";

interface Props {
  value: ContestChoice | null;
  /** Whether "none" is offered. */
  optional?: boolean;
  except?: ContestId;
  onChange: (choice: ContestChoice | null) => void;
}

/** A contest that exists, or the name of a new one. */
export function ContestFields({ value, optional, except, onChange }: Props) {
  const { t } = useLocale();
  const contests = useClubQuery(queries.contests())?.filter(({ id }) => id !== except) ?? [];

  function choose(option: string) {
    if (option === "none") onChange(null);
    else onChange(option === "new" ? { kind: "new", name: "" } : { kind: "existing", id: Number(option) });
  }

  return (
    <>
      <Select
        label={t("contest.contest")}
        value={value?.kind === "existing" ? String(value.id) : (value?.kind ?? "none")}
        options={[
          ...(optional ? [["none", t("settings.none")] as const] : []),
          ["new", t("contest.new")],
          ...contests.map(({ id, name }) => [String(id), name] as const),
        ]}
        onChange={choose}
      />
      {value?.kind === "new" && (
        <Field label={t("contest.name")}>
          <input
            data-autofocus
            required
            value={value.name}
            onChange={(event) => onChange({ kind: "new", name: event.target.value })}
          />
        </Field>
      )}
    </>
  );
}
