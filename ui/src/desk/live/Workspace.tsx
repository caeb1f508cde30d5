import { useLocale } from "../../kit/locale";
import { Ledger } from "../record/Ledger";
import { Record } from "../record/Record";
import { Results } from "../results/Results";
import { GameSettings } from "../settings/GameSettings";
import { useGame } from "./context";
import { Entrants } from "./Entrants";
import styles from "./Game.module.css";
import { SearchBox } from "./search/SearchBox";
import { Floor } from "./tables/Floor";

const TABS = ["floor", "results", "record", "ledger", "settings"] as const;
export type Tab = (typeof TABS)[number];

export function Workspace({ tab: chosen, onTab }: { tab: Tab; onTab: (tab: Tab) => void }) {
  const { t } = useLocale();
  const { room, isOver } = useGame();
  const registering = room.status === "registering";
  const tab = chosen === "floor" && isOver ? "results" : chosen;
  return (
    <main className={styles.workspace}>
      <header>
        <SearchBox />
        <nav className={styles.tabs}>
          {TABS.filter((it) => it !== "floor" || !isOver).map((it) => (
            <button key={it} type="button" aria-current={it === tab && "page"} onClick={() => onTab(it)}>
              {t(it === "floor" && registering ? "desk.tab_entrants" : `desk.tab_${it}`)}
            </button>
          ))}
        </nav>
      </header>
      <div key={tab} className={styles.content}>
        {tab === "floor" && (registering ? <Entrants /> : <Floor />)}
        {tab === "results" && <Results />}
        {tab === "record" && <Record />}
        {tab === "ledger" && <Ledger />}
        {tab === "settings" && <GameSettings />}
      </div>
    </main>
  );
}
