import type { ReactNode } from "react";
import { Tabs } from "../../widgets/Tabs";
import styles from "./poker.module.css";

/** Both games have the same five tabs, though their labels and contents differ. */
export type Tab = "play" | "results" | "record" | "money" | "settings";

interface Props {
  /** The clock and the needs, which are always in view. */
  side: ReactNode;
  search: ReactNode;
  /** `false` for a tab that the game does not have now. If it is the chosen one, the first is shown instead. */
  pages: ([tab: Tab, label: string, content: ReactNode] | false)[];
  chosen: Tab;
  onChoose: (tab: Tab) => void;
}

/** A side panel, and beside it the search box and the tabs. */
export function Columns({ side, search, pages, chosen, onChoose }: Props) {
  const offered = pages.filter((page) => page !== false);
  const [shown = chosen, , content] = offered.find(([tab]) => tab === chosen) ?? offered[0] ?? [];
  return (
    <div className={styles.columns}>
      <aside>{side}</aside>
      <main className={styles.workspace}>
        <header>
          {search}
          <Tabs value={shown} options={offered.map(([tab, label]) => [tab, label])} onChange={onChoose} />
        </header>
        <div key={shown} className={styles.content}>
          {content}
        </div>
      </main>
    </div>
  );
}
