import { Coins } from "lucide-react";
import { useState } from "react";
import { Switch } from "../../../widgets/Switch";
import { CompactTables } from "./CompactTables";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Hint, Toolbar } from "../../../widgets/Text";
import { useTournament } from "../context";
import { Tables } from "./Tables";
import { useTables } from "./useTable";
import { WaitingList } from "./WaitingList";

/** How many tables fit on a small screen when they are drawn in full. */
const IN_VIEW = 6;
const COMPACT_FROM = 13;
const COMPACT_A_PAGE = 120;

export function TablesTab() {
  const { t } = useLocale();
  const { room, started, open, openPlayer } = useTournament();
  const { tables_in_use: inUse } = useTournament().game.desk.floor;
  const [chosen, setCompact] = useState<boolean | null>(null);
  const isCompact = inUse > IN_VIEW && (chosen ?? inUse >= COMPACT_FROM);
  const { tables, pager } = useTables(isCompact ? COMPACT_A_PAGE : undefined);
  const View = isCompact ? CompactTables : Tables;
  return (
    <>
      {inUse > IN_VIEW && (
        <Toolbar
          end={
            <Switch on={isCompact} onClick={() => setCompact(!isCompact)}>
              {t("festival.compact")}
            </Switch>
          }
        />
      )}
      <View
        tables={tables}
        onTable={(table) => open({ kind: "table", table })}
        onSeat={({ occupant }) => occupant && openPlayer(occupant.player.id)}
      />
      {pager}
      {room.floor.waiting > 0 && (
        <>
          <h3>{t("floor.waiting_list")}</h3>
          <WaitingList />
        </>
      )}
      {started && (
        <Toolbar>
          <Button size="small" icon={Coins} onClick={() => open({ kind: "chips" })}>
            {t("desk.chip_counts")}
          </Button>
          <Hint>{t("desk.chips_in_play", { count: room.chips_in_play })}</Hint>
        </Toolbar>
      )}
    </>
  );
}
