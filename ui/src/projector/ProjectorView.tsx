import { Unplug } from "lucide-react";
import type { RoomFrame } from "../bindings";
import { useLocale } from "../kit/locale";
import { BandHeights, useBandHeights } from "./bands/sharedHeight";
import { Idle } from "./Idle";
import { Leaderboard } from "./leaderboard/Leaderboard";
import { PaneView } from "./PaneView";
import { QuizPaneView } from "./quiz/QuizPaneView";
import { PlayersCode } from "./browser-screen/PlayersCode";
import { ScreenNumber } from "./browser-screen/ScreenNumber";
import { SeasonPane } from "./season/SeasonPane";
import styles from "./ProjectorView.module.css";

/** The whole window: its games, the leaderboard and a season, side by side. */
export function ProjectorView({ frame, stale }: { frame: RoomFrame | null; stale: boolean }) {
  const { t } = useLocale();
  const heights = useBandHeights();
  const isBeside = (frame?.panes.length ?? 0) > 1;
  return (
    // A right click must not put the browser's menu on the projector.
    <main className={styles.projector} onContextMenu={(event) => event.preventDefault()}>
      {stale && (
        <p className={styles.stale} role="alert">
          <Unplug size="1.2em" />
          {t("projector_poker.stale")}
        </p>
      )}
      <div className={styles.stage}>
        <div className={styles.panes} data-beside={isBeside || undefined}>
          <BandHeights value={isBeside ? heights : null}>
            {frame?.panes.map((pane) =>
              pane.kind === "quiz" ? (
                <QuizPaneView key={pane.id} pane={pane} />
              ) : (
                <PaneView
                  key={pane.id}
                  pane={pane}
                  edition={frame.edition}
                  showsSeats={frame.shows_seats}
                  rotation={frame.rotation}
                />
              ),
            )}
          </BandHeights>
          {frame?.shows_leaderboard && <Leaderboard edition={frame.edition} />}
          {frame && frame.season !== null && (
            <SeasonPane key={`season ${frame.season}`} season={frame.season} edition={frame.edition} />
          )}
          {frame?.panes.length === 0 &&
            !frame.shows_leaderboard &&
            frame.season === null &&
            (frame.waits_as === null ? <Idle /> : <ScreenNumber number={frame.waits_as} />)}
        </div>
        {frame?.players_code && <PlayersCode code={frame.players_code} />}
      </div>
    </main>
  );
}
