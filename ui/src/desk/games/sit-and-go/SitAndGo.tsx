import { useState } from "react";
import type { PokerView, SngView } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { KeyHelpContext } from "../../shell/keys/keyHelp";
import { RecordTab } from "../common/RecordTab";
import { ClockControls, PlayPause, StartControls } from "../poker/clock/ClockControls";
import { ClockPanel } from "../poker/clock/ClockPanel";
import { Outcome } from "../poker/clock/Outcome";
import { Columns } from "../poker/Columns";
import type { Tab } from "../poker/Columns";
import { PokerContext, usePoker } from "../poker/context";
import type { PokerDialog } from "../poker/context";
import { Ledger } from "../poker/Ledger";
import { PlayerSearch } from "../poker/player/PlayerSearch";
import { PokerScreen } from "../poker/PokerScreen";
import { usePokerServices } from "../poker/usePokerServices";
import { buttonQuestion } from "./buttonQuestion";
import { Dialogs } from "./Dialogs";
import { SIT_AND_GO_KEYS } from "./keyHelp";
import { Lobby } from "./Lobby";
import { Needs } from "./Needs";
import { Reel } from "./Reel";
import { Results } from "./Results";
import { SameAgain } from "./SameAgain";
import { SngSettingsTab } from "./settings/SngSettingsTab";
import { SitAndGoBadges } from "./SitAndGoBadges";
import { SpinButton } from "./SpinButton";
import { Stakes } from "./Stakes";
import { Table } from "./Table";
import { useSitAndGoKeys } from "./useSitAndGoKeys";

export function SitAndGo({ game, sng }: { game: PokerView; sng: SngView }) {
  const locale = useLocale();
  const [dialog, open] = useState<PokerDialog | null>(null);
  const services = usePokerServices(game, open, ({ code }) =>
    code === "button_needed" ? buttonQuestion(sng.players, locale) : null,
  );
  return (
    <PokerContext value={services}>
      <KeyHelpContext value={SIT_AND_GO_KEYS}>
        <Layout sng={sng} />
      </KeyHelpContext>
      {dialog && <Dialogs dialog={dialog} sng={sng} />}
    </PokerContext>
  );
}

function Layout({ sng }: { sng: SngView }) {
  const { t } = useLocale();
  const { game, room, started, isOver } = usePoker();
  const [tab, setTab] = useState<Tab>("play");
  useSitAndGoKeys(sng);
  const search = <PlayerSearch hint={t(started ? "sng.search_playing" : "sng.search_registering")} />;
  return (
    <PokerScreen
      badge={<SitAndGoBadges status={room.status} rated={sng.rated} />}
      fullScreenTools={
        <>
          {search}
          {!isOver && (started ? <PlayPause /> : <SpinButton />)}
        </>
      }
    >
      {sng.reel ? (
        <Reel />
      ) : (
        <Columns
          side={
            <>
              <Clock />
              <Stakes sng={sng} />
              <Needs />
            </>
          }
          search={search}
          pages={[
            room.status === "registering"
              ? ["play", t("sng.tab_lobby"), <Lobby sng={sng} />]
              : !isOver && ["play", t("sng.tab_table"), <Table sng={sng} />],
            ["results", t("desk.tab_results"), <Results sng={sng} />],
            ["record", t("desk.tab_record"), <RecordTab game={game.id} currency={room.currency} />],
            ["money", t("desk.tab_ledger"), <Ledger />],
            ["settings", t("desk.tab_settings"), <SngSettingsTab />],
          ]}
          chosen={tab}
          onChoose={setTab}
        />
      )}
    </PokerScreen>
  );
}

function Clock() {
  const { room, started, isOver } = usePoker();
  if (isOver)
    return (
      <>
        <Outcome />
        {room.status === "completed" && <SameAgain />}
      </>
    );
  return (
    <ClockPanel>
      {started ? (
        <ClockControls />
      ) : (
        <StartControls>
          <SpinButton />
        </StartControls>
      )}
    </ClockPanel>
  );
}
