import type { ReactNode } from "react";
import type { PokerPane } from "../../bindings";
import { useShows } from "../../kit/brand";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import { isOver } from "../scene";
import { Banner } from "./Banner";
import { entryNotice } from "./entryNotice";
import styles from "./Header.module.css";

/** `children` cover the header, so that an announcement does not move the clock. */
export function Header({ pane: { name, event, room, ahead }, children }: { pane: PokerPane; children: ReactNode }) {
  const locale = useLocale();
  const shows = useShows();
  const dayNumber = room.floor.day?.number ?? 1;
  const day = dayNumber > 1 && !isOver(room) && locale.t("festival.day", { day: dayNumber });
  const windows =
    isOver(room) || room.scene === "bags" || !shows("registration") ? [] : (["registration", "reentry"] as const);
  return (
    <Banner name={[event, name, day].filter(Boolean).join(" · ")}>
      {/* WebKit does not notice when a selector for an empty one stops matching, so it is made anew. */}
      <div key={windows.length} className={styles.entry}>
        {windows.map((what) => {
          const window = room[what];
          return (
            window && (
              <Fit key={what} className={window.kind === "closed" ? styles.closed : undefined}>
                {entryNotice(what, window, ahead, locale)}
              </Fit>
            )
          );
        })}
      </div>
      <div className={styles.overlay}>{children}</div>
    </Banner>
  );
}
