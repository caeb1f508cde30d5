import { useState } from "react";
import type { DeskFrame } from "../bindings";
import { BackupNotices } from "./club/backups/BackupNotices";
import { Backups } from "./club/backups/Backups";
import { Branding } from "./club/branding/Branding";
import { Players } from "./club/players/Players";
import { Ratings } from "./club/ratings/Ratings";
import { Seasons } from "./club/seasons/Seasons";
import { Sharing } from "./sharing/Sharing";
import { NewQuiz } from "./games/quiz/NewQuiz";
import { Round } from "./games/quiz/Round";
import { NewSitAndGo } from "./games/sit-and-go/NewSitAndGo";
import { SitAndGo } from "./games/sit-and-go/SitAndGo";
import { TOURNAMENT_KEYS } from "./games/tournament/keyHelp";
import { NewTournament } from "./games/tournament/NewTournament";
import { Tournament } from "./games/tournament/Tournament";
import type { ClubScreen } from "./home/ClubLinks";
import type { NewForm } from "./home/FirstStart";
import { Home } from "./home/Home";
import { KeyHelpContext } from "./shell/keys/keyHelp";

const SCREENS = {
  new: NewTournament,
  new_sit_and_go: NewSitAndGo,
  new_quiz: NewQuiz,
  players: Players,
  seasons: Seasons,
  ratings: Ratings,
  branding: Branding,
  backups: Backups,
  sharing: Sharing,
};

type ScreenName = NewForm | ClubScreen | null;

/** The core remembers which game is open, so that a restart comes back to it. */
export function Screens({ game }: Pick<DeskFrame, "game">) {
  const [screen, setScreen] = useState<ScreenName>(null);
  const [cameFrom, setCameFrom] = useState<ScreenName>(null);

  function leave() {
    setCameFrom(screen);
    setScreen(null);
  }

  function current() {
    if (game?.kind === "quiz") return <Round key={game.id} round={game} />;
    const sng = game?.desk.room.sit_and_go;
    if (sng) return <SitAndGo key={game.id} game={game} sng={sng} />;
    if (game) return <Tournament key={game.id} game={game} />;
    if (!screen) return <Home cameFrom={cameFrom} onOpen={setScreen} />;
    const Chosen = SCREENS[screen];
    return <Chosen onLeave={leave} />;
  }

  return (
    // With no game open, the keys that are listed are a tournament's.
    <KeyHelpContext value={TOURNAMENT_KEYS}>
      <BackupNotices onOpenBackups={() => setScreen("backups")} />
      {current()}
    </KeyHelpContext>
  );
}
