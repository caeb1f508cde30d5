import { useCallback, useEffect, useRef, useState } from "react";
import { commands } from "../bindings";
import type { Cue, DeskFrame } from "../bindings";
import { Appearance } from "../kit/Appearance";
import { BrandProvider } from "../kit/BrandProvider";
import { Recovery } from "../kit/faults";
import { useFeed } from "../kit/feed";
import { systemLanguage } from "../kit/locale";
import { queries } from "../kit/queries";
import { useQueryAt } from "../kit/useQueryAt";
import { BackupNotices } from "./club/backups/BackupNotices";
import { Backups } from "./club/backups/Backups";
import { Branding } from "./club/branding/Branding";
import { Importer } from "./club/imports/Importer";
import { Players } from "./club/players/Players";
import { Ratings } from "./club/ratings/Ratings";
import { Seasons } from "./club/seasons/Seasons";
import { Game } from "./games/poker/PokerScreen";
import { NewQuiz } from "./games/quiz/NewQuiz";
import { Round } from "./games/quiz/Round";
import { NewSitAndGo } from "./games/sit-and-go/NewSitAndGo";
import { NewTournament } from "./games/tournament/NewTournament";
import type { ClubScreen } from "./home/ClubLinks";
import type { NewForm } from "./home/FirstStart";
import { Home } from "./home/Home";
import { DeskProvider } from "./shell/DeskProvider";
import { playCue } from "./shell/sounds";
import { useJapaneseFonts } from "./shell/useJapaneseFonts";
import { CannotOpen, Crashed } from "./Trouble";

export function Desk() {
  const volume = useRef(0);
  const onCue = useCallback((cue: Cue) => playCue(cue, volume.current), []);
  const { frame, stale, failure } = useFeed(commands.watchDesk, onCue);
  useEffect(() => {
    volume.current = frame?.preferences.volume ?? 0;
  }, [frame]);

  // A club that will not open sends no frame, but the preferences are kept apart from it.
  const remembered = useQueryAt(failure && queries.preferences(), 0).value;
  const preferences = frame?.preferences ?? remembered;
  useJapaneseFonts(preferences !== null && (preferences.language ?? systemLanguage()) === "ja");

  return (
    <Appearance language={preferences?.language ?? null} theme={preferences?.theme ?? "dark"}>
      <Recovery instead={<Crashed />}>
        {failure && preferences && <CannotOpen failure={failure} />}
        {!failure && frame && (
          <DeskProvider frame={frame} stale={stale}>
            <BrandProvider brand={frame.brand}>
              <Importer>
                <Screens game={frame.game} />
              </Importer>
            </BrandProvider>
          </DeskProvider>
        )}
      </Recovery>
    </Appearance>
  );
}

const SCREENS = {
  new: NewTournament,
  new_sit_and_go: NewSitAndGo,
  new_quiz: NewQuiz,
  players: Players,
  seasons: Seasons,
  ratings: Ratings,
  branding: Branding,
  backups: Backups,
};

type ScreenName = NewForm | ClubScreen | null;

/** Which game is open is the core's to remember, so that a restart comes back to it. */
function Screens({ game }: Pick<DeskFrame, "game">) {
  const [screen, setScreen] = useState<ScreenName>(null);
  const [cameFrom, setCameFrom] = useState<ScreenName>(null);

  function leave() {
    setCameFrom(screen);
    setScreen(null);
  }

  function current() {
    if (game?.kind === "quiz") return <Round key={game.id} round={game} />;
    if (game) return <Game key={game.id} game={game} />;
    if (!screen) return <Home cameFrom={cameFrom} onOpen={setScreen} />;
    const Chosen = SCREENS[screen];
    return <Chosen onLeave={leave} />;
  }

  return (
    <>
      <BackupNotices onOpenBackups={() => setScreen("backups")} />
      {current()}
    </>
  );
}
