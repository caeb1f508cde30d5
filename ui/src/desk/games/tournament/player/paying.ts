import type { Paying } from "../../../../bindings";
import type { Locale } from "../../../../kit/locale";

export const WAYS_TO_PAY: readonly Paying[] = ["ticket", "free", "owing", "paid"];

export const payingOptions = ({ t }: Locale) => WAYS_TO_PAY.map((it) => [it, t(`cash.paying_${it}`)] as const);
