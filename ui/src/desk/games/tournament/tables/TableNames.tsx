import type { ReactNode } from "react";
import type { Seat } from "../../../../bindings";
import { LocaleContext, useLocale } from "../../../../kit/locale";
import type { Locale, TableNames } from "../../../../kit/locale";

/** Makes the locale of its children call each named table by its name. */
export function WithTableNames({ names, children }: { names: TableNames; children: ReactNode }) {
  const locale = useLocale();
  const named: Locale = {
    ...locale,
    table: (it) => locale.table(it, names),
    seat: (it: Seat) => locale.seat(it, names),
  };
  return <LocaleContext value={names.length > 0 ? named : locale}>{children}</LocaleContext>;
}
