import { BellRing, LayoutGrid, Timer } from "lucide-react";
import { useState } from "react";
import type { Person, PokerPane, ViewMoment } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Page, Tabs } from "../common/Page";
import { ClockControls } from "./ClockControls";
import { useFloor } from "./context";
import { FourSeats } from "./FourSeats";
import { Needs } from "./Needs";
import { PlayerSheet } from "./PlayerSheet";
import { Tables } from "./Tables";

type Tab = "tables" | "needs" | "clock";

export function PokerFloor({ pane }: { pane: PokerPane }) {
  const { t } = useLocale();
  const { game, chrome } = useFloor();
  const { room } = pane;
  const [tab, setTab] = useState<Tab>(room.floor.is_clock_only ? "clock" : "tables");
  const [table, setTable] = useState<number | null>(null);
  // It holds the player and not the seat, which may change hands while the sheet is open.
  const [chosen, setChosen] = useState<{ player: Person; moment: ViewMoment } | null>(null);
  const choose = (player: Person) => setChosen({ player, moment: game.moment });
  const tabs = [
    { tab: "tables" as const, label: t("phone.tab_tables"), icon: LayoutGrid },
    {
      tab: "needs" as const,
      label: t("phone.tab_needs"),
      icon: BellRing,
      count: room.pending_moves + game.needs.length,
    },
    { tab: "clock" as const, label: t("phone.tab_clock"), icon: Timer },
  ].filter(({ tab }) => (room.floor.is_clock_only ? tab === "clock" : tab !== "needs" || !room.sit_and_go));
  const foot = (
    <>
      {chrome.notice}
      <Tabs value={tab} tabs={tabs} onChange={setTab} />
    </>
  );
  return (
    <Page header={chrome.header} isOffline={chrome.isOffline} place={tab} foot={foot}>
      {tab === "tables" && room.sit_and_go && <FourSeats sng={room.sit_and_go} ahead={pane.ahead} onChoose={choose} />}
      {tab === "tables" && !room.sit_and_go && (
        <Tables pane={pane} table={table} onTable={setTable} onChoose={choose} />
      )}
      {tab === "needs" && <Needs pane={pane} />}
      {tab === "clock" && <ClockControls pane={pane} />}
      {chosen && <PlayerSheet room={room} {...chosen} onClose={() => setChosen(null)} />}
    </Page>
  );
}
