import { useEffect, useRef, useState } from "react";
import type { ComponentProps } from "react";
import { useLocale } from "../../kit/locale";
import { notationOf, parseAmount } from "./numbers";

/** Counts must fit the core's 32 bits, and amounts a JavaScript number. */
const DIGITS = { count: 9, amount: 15 };

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  /** In minor units. */
  value: number | null;
  decimals?: number;
  holds?: keyof typeof DIGITS;
  onChange: (value: number) => void;
  /** With this, the field may be left empty. */
  onClear?: () => void;
}

/** While what is typed is not a number, the value stays as it was and the form cannot be sent. */
export function NumberInput({ value, decimals = 0, holds = "count", onChange, onClear, ...rest }: Props) {
  const { t, number } = useLocale();
  const [typed, setTyped] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  // What it was before this typing: the 1 that is left of 15 on the way to an empty field is not a value.
  const untouched = useRef(value);
  const notation = notationOf(number);
  const parse = (text: string) => parseAmount(text, decimals, DIGITS[holds], notation);
  const isInvalid = typed !== null && (typed.trim() === "" ? !onClear : parse(typed) === null);
  const problem = isInvalid ? t(decimals > 0 ? "desk.not_an_amount" : "desk.not_a_number", { example: 12.5 }) : "";
  useEffect(() => input.current?.setCustomValidity(problem), [problem]);

  function restore() {
    if (untouched.current === null) onClear?.();
    else onChange(untouched.current);
  }

  return (
    <input
      ref={input}
      inputMode={decimals > 0 ? "decimal" : "numeric"}
      autoComplete="off"
      required={!onClear}
      aria-invalid={isInvalid}
      title={problem}
      value={typed ?? (value === null ? "" : number(value / 10 ** decimals))}
      onChange={({ target }) => {
        const parsed = parse(target.value);
        if (typed === null) untouched.current = value;
        setTyped(target.value);
        if (parsed !== null) onChange(parsed);
        else if (target.value.trim() === "" && onClear) onClear();
        else restore();
      }}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || typed === null) return;
        event.preventDefault();
        restore();
        setTyped(null);
      }}
      onBlur={() => {
        if (!isInvalid) setTyped(null);
      }}
      {...rest}
    />
  );
}
