import { useState } from "react";
import type { PokerView } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { WithTableNames } from "../../../kit/poker/WithTableNames";
import { KeyHelpContext } from "../../shell/keys/keyHelp";
import { RecordTab } from "../common/RecordTab";
import { Columns } from "../poker/Columns";
import type { Tab } from "../poker/Columns";
import { PokerContext } from "../poker/context";
import { PokerScreen } from "../poker/PokerScreen";
import { StatusBadge } from "../poker/StatusBadge";
import { usePokerServices } from "../poker/usePokerServices";
import { Cash } from "./cash/Cash";
import { Clock } from "./Clock";
import { HeadCount } from "./clock-only/HeadCount";
import { useHeadKeys } from "./clock-only/heads";
import { TournamentContext, useTournament } from "./context";
import type { TournamentDialog } from "./context";
import { Bags } from "./days/Bags";
import { Flights } from "./days/Flights";
import { DealDialogWhenProposed } from "./deal/DealDialogWhenProposed";
import { Dialogs } from "./Dialogs";
import { Entrants } from "./Entrants";
import { FloorTools } from "./floor/FloorTools";
import { FullScreenTools } from "./FullScreenTools";
import { CLOCK_ONLY_KEYS, TOURNAMENT_KEYS } from "./keyHelp";
import { Needs } from "./needs/Needs";
import { Overview } from "./Overview";
import { SearchBox } from "./player/SearchBox";
import { Results } from "./results/Results";
import { priceQuestion } from "./settings/priceQuestion";
import { TournamentSettings } from "./settings/TournamentSettings";
import { TablesTab } from "./tables/TablesTab";

import { useTournamentKeys } from "./useTournamentKeys";

export function Tournament({ game }: { game: PokerView }) {
  return (
    <WithTableNames names={game.desk.room.floor.table_names}>
      <WithServices game={game} />
    </WithTableNames>
  );
}

function WithServices({ game }: { game: PokerView }) {
  const locale = useLocale();
  const { currency, floor } = game.desk.room;
  const [dialog, open] = useState<TournamentDialog | null>(null);
  const poker = usePokerServices(game, open, (failure) =>
    failure.code === "price_change_needs_answer"
      ? priceQuestion(failure.question, locale, (amount) => locale.money(amount, currency))
      : null,
  );
  return (
    <PokerContext value={poker}>
      <TournamentContext value={{ ...poker, open }}>
        <KeyHelpContext value={floor.is_clock_only ? CLOCK_ONLY_KEYS : TOURNAMENT_KEYS}>
          <Layout />
        </KeyHelpContext>
        <DealDialogWhenProposed />
        {dialog && <Dialogs dialog={dialog} />}
      </TournamentContext>
    </PokerContext>
  );
}

function Layout() {
  const { t } = useLocale();
  const { game, room, isOver } = useTournament();
  const [tab, setTab] = useState<Tab>("play");
  const hasNames = !room.floor.is_clock_only;
  useTournamentKeys();
  useHeadKeys();
  return (
    <PokerScreen
      badge={<StatusBadge status={room.status} isOvernight={room.scene === "bags"} />}
      tools={<FloorTools />}
      fullScreenTools={<FullScreenTools />}
    >
      <Columns
        side={
          <>
            <Clock />
            <Overview />
            <Needs onSettings={() => setTab("settings")} />
          </>
        }
        search={hasNames && !(room.scene === "bags" && room.people === 0) && <SearchBox />}
        pages={[
          !hasNames && ["play", t("floor.tab_count"), <HeadCount />],
          room.scene === "bags" &&
            (room.floor.day?.bagged
              ? ["play", t("festival.bags"), <Bags />]
              : ["play", t("floor.flights"), <Flights />]),
          hasNames &&
            room.scene !== "bags" &&
            (room.status === "registering"
              ? ["play", t("desk.tab_entrants"), <Entrants />]
              : !isOver && ["play", t("desk.tab_floor"), <TablesTab />]),
          hasNames && ["results", t("desk.tab_results"), <Results />],
          ["record", t("desk.tab_record"), <RecordTab game={game.id} currency={room.currency} />],
          ["money", t("cash.title"), <Cash />],
          ["settings", t("desk.tab_settings"), <TournamentSettings />],
        ]}
        chosen={tab}
        onChoose={setTab}
      />
    </PokerScreen>
  );
}
