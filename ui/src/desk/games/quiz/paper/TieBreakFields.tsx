import { useEffect, useRef, useState } from "react";
import type { PaperTieBreak } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Field, Select } from "../../../widgets/Field";
import { notationOf } from "../../../widgets/numbers";
import { readTieBreak } from "./marks";

const KINDS = ["higher", "lower", "nearest"] as const;

interface Props<Value> {
  /** With `null`, it opens on the nearest estimate and asks for the true figure. */
  value: Value;
  label?: string;
  onChange: (value: Value | PaperTieBreak) => void;
}

/** The nearest estimate takes effect only once the true figure is typed. Until then its form cannot be sent. */
export function TieBreakFields<Value extends PaperTieBreak | null>({ value, label, onChange }: Props<Value>) {
  const { t, number, exact } = useLocale();
  const [typed, setTyped] = useState<string | null>(value ? null : "");
  const input = useRef<HTMLInputElement>(null);
  // Restored if the field is emptied, since the 37 that is left while deleting 3776 was never meant.
  const untouched = useRef(value);
  const read = (text: string) => readTieBreak(text, notationOf(number));
  const problem = typed !== null && read(typed) === null ? t("quiz.true_figure_needed") : "";
  useEffect(() => input.current?.setCustomValidity(problem), [problem]);

  function type(text: string) {
    if (typed === null) untouched.current = value;
    setTyped(text);
    const to = read(text);
    onChange(to === null ? untouched.current : { kind: "nearest", to });
  }

  function choose(kind: PaperTieBreak["kind"]) {
    untouched.current = value;
    setTyped(kind === "nearest" ? "" : null);
    if (kind !== "nearest") onChange({ kind });
  }

  const figure = typed ?? (value?.kind === "nearest" ? exact(value.to) : null);
  return (
    <>
      <Select
        label={label ?? t("settings.paper_tie_break")}
        value={value && figure === null ? value.kind : "nearest"}
        options={KINDS.map((kind) => [kind, t(`settings.tie_break_${kind}`)] as const)}
        onChange={choose}
      />
      {figure !== null && (
        <Field label={t("settings.tie_break_target")}>
          <input
            ref={input}
            required
            inputMode="decimal"
            autoComplete="off"
            aria-invalid={problem !== ""}
            title={problem}
            value={figure}
            onChange={(event) => type(event.target.value)}
            onBlur={() => problem || setTyped(null)}
          />
        </Field>
      )}
    </>
  );
}
