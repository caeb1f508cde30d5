import { useCallback, useEffect, useRef, useState } from "react";
import { commands } from "../bindings";
import type { Cue, DeskFrame } from "../bindings";
import { Appearance } from "../kit/Appearance";
import { useFeed } from "../kit/feed";
import type { NewForm } from "./home/FirstStart";
import { Home } from "./home/Home";
import { Game } from "./live/Game";
import { NewQuiz } from "./new/NewQuiz";
import { NewSitAndGo } from "./new/NewSitAndGo";
import { NewTournament } from "./new/NewTournament";
import { Players } from "./players/Players";
import { Round } from "./quiz/Round";
import { Ratings } from "./ratings/Ratings";
import { DeskProvider } from "./shell/DeskProvider";
import { CannotOpen, Recovery } from "./shell/Trouble";
import { playCue } from "./shell/sounds";

export function Desk() {
  const volume = useRef(0);
  const onCue = useCallback((cue: Cue) => playCue(cue, volume.current), []);
  const { frame, stale, failure } = useFeed(commands.watchDesk, onCue);
  useEffect(() => {
    volume.current = frame?.preferences.volume ?? 0;
  }, [frame]);

  return (
    <Appearance language={frame?.preferences.language ?? null} theme={frame?.preferences.theme ?? "dark"}>
      <Recovery>
        {failure && <CannotOpen failure={failure} />}
        {!failure && frame && (
          <DeskProvider frame={frame} stale={stale}>
            <Screens frame={frame} />
          </DeskProvider>
        )}
      </Recovery>
    </Appearance>
  );
}

/** Which game is open is the core's to remember, so that a restart comes back to it. */
function Screens({ frame }: { frame: DeskFrame }) {
  const [screen, setScreen] = useState<"home" | NewForm | "players" | "ratings">("home");
  const goHome = () => setScreen("home");
  if (frame.game?.kind === "quiz") return <Round key={frame.game.id} round={frame.game} />;
  if (frame.game) return <Game key={frame.game.id} game={frame.game} />;
  if (screen === "new") return <NewTournament onLeave={goHome} />;
  if (screen === "new_sit_and_go") return <NewSitAndGo onLeave={goHome} />;
  if (screen === "new_quiz") return <NewQuiz onLeave={goHome} />;
  if (screen === "players") return <Players onLeave={goHome} />;
  if (screen === "ratings") return <Ratings onLeave={goHome} />;
  return <Home onNew={setScreen} onPlayers={() => setScreen("players")} onRatings={() => setScreen("ratings")} />;
}
