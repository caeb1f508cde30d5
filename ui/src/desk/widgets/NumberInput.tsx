import { useEffect, useRef, useState } from "react";
import type { ComponentProps } from "react";
import type { Currency } from "../../bindings";
import { decimalsOf, useLocale } from "../../kit/locale";
import { notationOf, parseAmount, parseSigned, withoutCurrency } from "./numbers";

/** Counts must fit the core's 32 bits, and amounts a JavaScript number. */
const DIGITS = { count: 9, amount: 15 };

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  /** In minor units. */
  value: number | null;
  /** For money, in place of `decimals` and `holds`. Its sign may be typed too. */
  currency?: Currency;
  decimals?: number;
  holds?: keyof typeof DIGITS;
  /** Whether a minus sign may be typed. */
  signed?: boolean;
  onChange: (value: number) => void;
  /** With this, the field may be left empty. */
  onClear?: () => void;
}

/** While what is typed is not a number, the value stays as it was and the form cannot be sent. */
export function NumberInput({ currency, signed, ...props }: Props) {
  const {
    value,
    decimals = currency ? decimalsOf(currency) : 0,
    holds = currency ? "amount" : "count",
    onChange,
    onClear,
    ...rest
  } = props;
  const { t, number } = useLocale();
  const [typed, setTyped] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  // The value before this typing. It is restored if the field is emptied, rather than keeping the 1 of a 15.
  const untouched = useRef(value);
  const notation = notationOf(number);
  const parse = (text: string) => (signed ? parseSigned(text, parseSize) : parseSize(text));
  const parseSize = (text: string) =>
    parseAmount(
      currency && currency !== "POINTS" ? withoutCurrency(text, currency) : text,
      decimals,
      DIGITS[holds],
      notation,
    );
  const isInvalid = typed !== null && (typed.trim() === "" ? !onClear : parse(typed) === null);
  const hasOtherSign = currency && /\p{Sc}/u.test(typed ?? "") && parse(typed?.replace(/\p{Sc}/u, "") ?? "") !== null;
  const reason = hasOtherSign ? "other_currency" : decimals > 0 ? "not_an_amount" : "not_a_number";
  const problem = isInvalid ? t(`desk.${reason}`, { example: 12.5 }) : "";
  useEffect(() => input.current?.setCustomValidity(problem), [problem]);

  function restore() {
    if (untouched.current === null) onClear?.();
    else onChange(untouched.current);
  }

  return (
    <input
      ref={input}
      inputMode={signed ? "text" : decimals > 0 ? "decimal" : "numeric"}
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
