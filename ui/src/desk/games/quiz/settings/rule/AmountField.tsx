import { useEffect, useRef, useState } from "react";

import type { RuleAmount } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import { Field, Select } from "../../../../widgets/Field";
import { readAmount, typedOf } from "./amounts";

const COUNTS = ["misses", "correct"] as const;

interface Props {
  label: string;
  value: RuleAmount | null;
  onChange: (value: RuleAmount) => void;
  /** With this, the field may be left empty. */
  onClear?: () => void;
}

/** While what is typed cannot be read, the value stays as it was and the form cannot be sent. */
export function AmountField({ label, value, onChange, onClear }: Props) {
  const { t } = useLocale();
  const [typed, setTyped] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const listed = typeof value === "number" ? null : value;
  const read = (text: string) => readAmount(text, listed?.by ?? "misses");
  const isInvalid = typed !== null && (typed.trim() === "" ? !onClear : read(typed) === null);
  const problem = isInvalid ? t("rule_editor.not_a_list") : "";
  useEffect(() => input.current?.setCustomValidity(problem), [problem]);

  function type(text: string) {
    const amount = read(text);
    setTyped(text);
    if (amount !== null) onChange(amount);
    else if (text.trim() === "") onClear?.();
  }

  return (
    <>
      <Field label={label}>
        <input
          ref={input}
          autoComplete="off"
          placeholder={onClear && t("rule_editor.as_rule")}
          aria-invalid={isInvalid}
          title={problem}
          value={typed ?? (value === null ? "" : typedOf(value))}
          onChange={(event) => type(event.target.value)}
          onBlur={() => isInvalid || setTyped(null)}
        />
      </Field>
      {listed && (
        <Select
          label={t("rule_editor.list_goes_by", { field: label })}
          value={listed.by}
          options={COUNTS.map((it) => [it, t(`rule_editor.by_${it}`)])}
          onChange={(by) => onChange({ ...listed, by })}
        />
      )}
    </>
  );
}
