import { Languages, Plus, Timer } from "lucide-react";
import { useEffect, useState } from "react";
import type { GameSummary } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { queries } from "../../kit/queries";
import { LANGUAGES } from "../../kit/words/catalogues";
import { traitsOf } from "../../kit/words/languages";
import { BackupAlerts } from "../club/backups/BackupAlerts";
import { NewClock } from "../games/tournament/clock-only/NewClock";
import { useDesk } from "../shell/context";
import { Screen, Sheet } from "../shell/Screen";
import { usePagedQuery } from "../shell/usePagedQuery";
import { Button } from "../widgets/Button";
import { ClubLinks } from "./ClubLinks";
import type { ClubScreen } from "./ClubLinks";
import { FirstStart } from "./FirstStart";
import type { NewForm } from "./FirstStart";
import { GameList } from "./GameList";

const NEW_GAMES = [
  ["new", "tournament"],
  ["new_sit_and_go", "sit_and_go"],
  ["new_quiz", "quiz"],
] as const;

const hasStarted = ({ listing, clock }: GameSummary) =>
  listing?.kind === "quiz" ? listing.started_at !== null : clock !== null;

interface Props {
  /** The screen that was left last. */
  cameFrom: NewForm | ClubScreen | null;
  onOpen: (screen: NewForm | ClubScreen) => void;
}

export function Home({ cameFrom, onOpen }: Props) {
  const { t, language } = useLocale();
  const { frame, prefer } = useDesk();
  const { page: past, pager } = usePagedQuery(queries.pastGames, 20);
  const [isStartingClock, setStartingClock] = useState(false);
  const running = frame.live_games.filter(hasStarted);
  const coming = frame.live_games.filter((game) => !hasStarted(game));
  const isUsable = past !== null;
  // The benchmark of starting reads this.
  useEffect(() => {
    if (isUsable) requestAnimationFrame(() => performance.mark("usable"));
  }, [isUsable]);
  const nextLanguage = LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length] ?? language;

  const tools = (
    <>
      {NEW_GAMES.map(([form, game]) => (
        <Button
          key={form}
          tone="primary"
          icon={Plus}
          autoFocus={form === cameFrom}
          aria-label={t(`desk.new_${game}`)}
          onClick={() => onOpen(form)}
        >
          {t(`designer.short_${game}`)}
        </Button>
      ))}
      <Button icon={Timer} onClick={() => setStartingClock(true)}>
        {t("settings.clock_only")}
      </Button>
      <Button tone="quiet" icon={Languages} lang={nextLanguage} onClick={() => prefer({ language: nextLanguage })}>
        {traitsOf(nextLanguage).name}
      </Button>
    </>
  );
  return (
    <Screen title="Gyoji" tools={tools}>
      <Sheet>
        <ClubLinks focused={cameFrom} onOpen={onOpen} />
        <BackupAlerts onOpenBackups={() => onOpen("backups")} />
        {past?.total === 0 && frame.live_games.length === 0 && (
          <FirstStart takesFocus={cameFrom === null} onNew={onOpen} onClock={() => setStartingClock(true)} />
        )}
        <GameList title={t("desk.running")} games={running} />
        <GameList title={t("desk.coming")} games={coming} />
        <GameList title={t("desk.finished")} games={past?.rows ?? []} />
        {pager}
      </Sheet>
      {isStartingClock && <NewClock onClose={() => setStartingClock(false)} />}
    </Screen>
  );
}
