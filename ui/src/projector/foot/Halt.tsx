import { OctagonPause } from "lucide-react";
import type { ShortTable } from "../../bindings";
import { useLocale } from "../../kit/locale";
import type { TableNames } from "../../kit/locale";
import { usePage } from "../paging/usePage";
import { Fit } from "../parts/Fit";
import { Band } from "./Band";

const AT_ONCE = 3;

/** Tables that are so short of players that they should stop until they are filled. */
export function Halt({ tables, names }: { tables: ShortTable[]; names: TableNames }) {
  const { t, table } = useLocale();
  const page = usePage(Math.ceil(tables.length / AT_ONCE));
  const shown = tables.slice(page * AT_ONCE, (page + 1) * AT_ONCE).map((short) => table(short.table, names));
  const only = tables.length === 1 ? tables[0] : undefined;
  const why = only ? t("hall.short_by", { count: only.short_by }) : t("hall.tables_short", { count: tables.length });
  return (
    <Band Icon={OctagonPause} tone="inverse" label={why} testId="halt">
      <Fit wraps>{t("hall.halt", { tables: shown.join(" · ") })}</Fit>
    </Band>
  );
}
