import { OctagonPause } from "lucide-react";
import { useLocale } from "../../kit/locale";
import { usePage } from "../paging/usePage";
import { Fit } from "../parts/Fit";
import { Band } from "./Band";

const AT_ONCE = 3;

/** The short tables that the director has told to stop until they are filled. */
export function HaltedTables({ tables }: { tables: number[] }) {
  const { t, table } = useLocale();
  const page = usePage(Math.ceil(tables.length / AT_ONCE));
  const shown = tables.slice(page * AT_ONCE, (page + 1) * AT_ONCE).map((number) => table(number));
  return (
    <Band Icon={OctagonPause} tone="inverse" label={t("projector_tournament.wait_for_players")} testId="halt">
      <Fit wraps>{t("projector_tournament.halt", { tables: shown.join(" · ") })}</Fit>
    </Band>
  );
}
