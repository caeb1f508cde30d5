import { useMemo } from "react";
import type { ReactNode } from "react";
import { LocaleContext, makeLocale, useLocale } from "../locale";
import type { TableNames } from "../locale";

/** Inside this, every sentence calls a table by its name, if it has one. */
export function WithTableNames({ names, children }: { names: TableNames; children: ReactNode }) {
  const locale = useLocale();
  // Each frame brings a new array, and making a locale anew for each would parse its messages again.
  const namesJson = JSON.stringify(names);
  const named = useMemo(
    () => (namesJson === "[]" ? locale : makeLocale(locale.language, locale.tag, JSON.parse(namesJson) as TableNames)),
    [locale, namesJson],
  );
  return <LocaleContext value={named}>{children}</LocaleContext>;
}
