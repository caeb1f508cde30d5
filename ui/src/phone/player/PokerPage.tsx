import { Armchair, ListOrdered, Medal, Timer, Trophy } from "lucide-react";
import { useState } from "react";
import type { PokerPhoneView } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Page, Tabs } from "../common/Page";
import { Prizes, Seats, Structure } from "./Lists";
import { MoveAlert } from "./MoveAlert";
import { Now } from "./Now";
import type { GamePageProps } from "./props";
import { Standings } from "./Standings";

const TABS = { now: Timer, seats: Armchair, structure: ListOrdered, prizes: Trophy, standings: Medal };
type Tab = keyof typeof TABS;

export function PokerPage(props: GamePageProps<PokerPhoneView>) {
  const { frame, game, header, me, isOffline } = props;
  const { t } = useLocale();
  const [tab, setTab] = useState<Tab>("now");
  const hasPlaces = game.has_names && !game.is_flight && !game.awaits_flights;
  const offered = {
    now: true,
    seats: game.has_names && !game.awaits_flights,
    structure: true,
    prizes: game.shows_prizes,
    standings: hasPlaces,
  };
  const tabs = (Object.keys(TABS) as Tab[])
    .filter((tab) => offered[tab])
    .map((tab) => ({ tab, label: t(`phone.tab_${tab}`), icon: TABS[tab] }));
  const list = { game, me, edition: frame.edition };
  const foot = (
    <>
      <Tabs value={tab} tabs={tabs} onChange={setTab} />
      {me && frame.you && <MoveAlert key={me.id} game={game} me={me} you={frame.you} />}
    </>
  );
  return (
    <Page header={header} isOffline={isOffline} place={`${tab} ${me?.name ?? ""}`} foot={foot}>
      {tab === "now" && <Now {...props} />}
      {tab === "seats" && <Seats {...list} />}
      {tab === "structure" && <Structure {...list} />}
      {tab === "prizes" && <Prizes {...list} />}
      {tab === "standings" && <Standings {...list} seasons={frame.seasons} />}
    </Page>
  );
}
