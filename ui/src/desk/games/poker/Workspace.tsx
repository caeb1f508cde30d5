import { useLocale } from "../../../kit/locale";
import { Tabs } from "../../widgets/Tabs";
import { Record } from "../common/RecordTab";
import { Lobby } from "../sit-and-go/Lobby";
import { Table } from "../sit-and-go/Table";
import { Cash } from "../tournament/cash/Cash";
import { HeadCount } from "../tournament/clock-only/HeadCount";
import { Entrants } from "../tournament/Entrants";
import { GameSettings } from "../tournament/settings/GameSettings";
import { Floor } from "../tournament/tables/Floor";
import { useGame } from "./context";
import { Ledger } from "./Ledger";
import { SearchBox } from "./player/SearchBox";
import styles from "./poker.module.css";
import { Results } from "./results/Results";

const TABS = ["floor", "results", "record", "cash", "settings"] as const;
export type Tab = (typeof TABS)[number];

export function Workspace({ tab: chosen, onTab }: { tab: Tab; onTab: (tab: Tab) => void }) {
  const { t } = useLocale();
  const { game, room, isOver } = useGame();
  const registering = room.status === "registering";
  const { is_clock_only } = room.floor;
  const tab = chosen === "floor" && isOver && !is_clock_only ? "results" : chosen;
  const tabs = TABS.filter((it) => (is_clock_only ? it !== "results" : it !== "floor" || !isOver));
  const sng = room.sit_and_go;

  function label(tab: Tab): string {
    if (tab === "floor" && is_clock_only) return t("floor.tab_count");
    if (tab === "floor" && sng) return t(registering ? "sng.tab_lobby" : "sng.tab_table");
    if (tab === "cash") return t(sng ? "desk.tab_ledger" : "cash.title");
    return t(tab === "floor" && registering ? "desk.tab_entrants" : `desk.tab_${tab}`);
  }

  return (
    <main className={styles.workspace}>
      <header>
        {!is_clock_only && <SearchBox />}
        <Tabs value={tab} options={tabs.map((it) => [it, label(it)])} onChange={onTab} />
      </header>
      <div key={tab} className={styles.content}>
        {tab === "floor" && sng && (registering ? <Lobby sng={sng} /> : <Table sng={sng} />)}
        {tab === "floor" && is_clock_only && <HeadCount />}
        {tab === "floor" && !sng && !is_clock_only && (registering ? <Entrants /> : <Floor />)}
        {tab === "results" && <Results />}
        {tab === "record" && <Record game={game.id} currency={room.currency} />}
        {tab === "cash" && (sng ? <Ledger /> : <Cash />)}
        {tab === "settings" && <GameSettings />}
      </div>
    </main>
  );
}
