import { Maximize, Printer, Projector, Redo2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { commands } from "../../../bindings";
import type { Currency, GameView, Story } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { tellStory } from "../../../kit/wording";
import { useDesk } from "../../shell/context";
import { useShortcuts } from "../../shell/keys/shortcuts";
import { Button, IconButton } from "../../widgets/Button";
import styles from "./GameTools.module.css";
import type { Recorder } from "./useRecorder";

interface Props extends Pick<Recorder, "undo" | "redo"> {
  game: Pick<GameView, "id" | "undo" | "redo" | "undo_author">;
  currency: Currency;
  open: (dialog: { kind: "print" | "projectors" }) => void;
  fullScreenLabel: string;
  onFullScreen: () => void;
  /** The game's own tools. They come after Undo, so that they do not move when its width changes. */
  children?: ReactNode;
}

/** What every live game has in its top bar. */
export function GameTools({ game, currency, undo, redo, open, fullScreenLabel, onFullScreen, children }: Props) {
  const locale = useLocale();
  const { t } = locale;
  const { frame, attempt } = useDesk();
  function label(action: "undo" | "redo", story: Story | null) {
    if (!story) return t(`desk.${action}`);
    const { headline } = tellStory(story, locale, currency);
    const isAnothers = action === "undo" && (game.undo_author?.device ?? null) !== frame.device;
    const device = game.undo_author?.name ?? t("sharing.main_desk");
    return t(`desk.${action}_what`, { headline: isAnothers ? t("sharing.step_by", { headline, device }) : headline });
  }

  useShortcuts({ print: () => open({ kind: "print" }) });

  const everyScreen = [...frame.projectors, ...frame.screens.map(({ screen }) => screen.shows)];
  const isShown = everyScreen.some(({ games }) => games.includes(game.id));

  /** One click shows the game on an idle projector, or opens one. Otherwise it opens the projectors' dialog. */
  function project() {
    const idle = frame.projectors.find(({ games }) => !frame.live_games.some(({ id }) => games.includes(id)));
    if (frame.screens.length > 0 || frame.device !== null) open({ kind: "projectors" });
    else if (frame.projectors.length === 0) void attempt(() => commands.openProjector(game.id));
    else if (idle && !isShown)
      void attempt(() => commands.setProjector({ ...idle, games: [game.id], shows_seats: false }));
    else open({ kind: "projectors" });
  }

  return (
    <>
      <Button
        className={styles.undo}
        icon={Undo2}
        title={label("undo", game.undo)}
        disabled={!game.undo}
        onClick={() => void undo()}
      >
        <span>{label("undo", game.undo)}</span>
      </Button>
      <IconButton icon={Redo2} label={label("redo", game.redo)} disabled={!game.redo} onClick={() => void redo()} />
      {children}
      <Button tone="quiet" icon={Projector} onClick={project}>
        {isShown ? t("desk.projectors_open", { count: everyScreen.length }) : t("desk.projector")}
      </Button>
      <Button tone="quiet" icon={Printer} onClick={() => open({ kind: "print" })}>
        {t("desk.print")}
      </Button>
      <IconButton icon={Maximize} label={fullScreenLabel} onClick={onFullScreen} />
    </>
  );
}
