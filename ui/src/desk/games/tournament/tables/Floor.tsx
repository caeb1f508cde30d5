import { Coins } from "lucide-react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Hint, Toolbar } from "../../../widgets/Text";
import { useTournament } from "../context";
import { Tables } from "./Tables";
import { useTables } from "./useTable";
import { WaitingList } from "./WaitingList";

export function Floor() {
  const { t } = useLocale();
  const { room, started, open, openPlayer } = useTournament();
  const { tables, pager } = useTables();
  return (
    <>
      <Tables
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
