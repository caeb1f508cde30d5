import { useCallback, useEffect, useRef, useState } from "react";
import { commands } from "../bindings";
import type { Cue, DeskFrame, Preferences } from "../bindings";
import { Appearance } from "../kit/Appearance";
import { BrandProvider } from "../kit/BrandProvider";
import { Recovery } from "../kit/faults";
import { useFeed } from "../kit/feed";
import { BackupNotices } from "./backups/BackupNotices";
import { Backups } from "./backups/Backups";
import { Branding } from "./branding/Branding";
import type { ClubScreen } from "./home/ClubLinks";
import type { NewForm } from "./home/FirstStart";
import { Home } from "./home/Home";
import { Importer } from "./imports/Importer";
import { Game } from "./live/Game";
import { NewQuiz } from "./new/NewQuiz";
import { NewSitAndGo } from "./new/NewSitAndGo";
import { NewTournament } from "./new/NewTournament";
import { Players } from "./players/Players";
import { Round } from "./quiz/Round";
import { Ratings } from "./ratings/Ratings";
import { Seasons } from "./seasons/Seasons";
import { DeskProvider } from "./shell/DeskProvider";
import { CannotOpen, Crashed } from "./shell/Trouble";
import { playCue } from "./shell/sounds";
import { useLanguageFont } from "./shell/useLanguageFont";

export function Desk() {
  const volume = useRef(0);
  const onCue = useCallback((cue: Cue) => playCue(cue, volume.current), []);
  const { frame, stale, failure } = useFeed(commands.watchDesk, onCue);
  useEffect(() => {
    volume.current = frame?.preferences.volume ?? 0;
  }, [frame]);

  // A club that will not open sends no frame, but the preferences are kept apart from it.
  const [remembered, setRemembered] = useState<Preferences | null>(null);
  const hasFailed = failure !== null;
  useEffect(() => {
    if (hasFailed) void commands.preferences().then(setRemembered);
  }, [hasFailed]);
  const preferences = frame?.preferences ?? remembered;
  useLanguageFont(preferences);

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
