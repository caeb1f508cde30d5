import { Trash2 } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { commands } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { useShortcuts } from "../../shell/keys/shortcuts";
import { OnMainDesk } from "../../shell/OnMainDesk";
import { Screen } from "../../shell/Screen";
import { Button } from "../../widgets/Button";
import { FullScreen, useFullScreen } from "../common/FullScreen";
import { GameTools } from "../common/GameTools";
import { usePoker } from "./context";
import styles from "./poker.module.css";
import { ProjectorPane } from "./ProjectorPane";
import { useDeleteGame } from "./settings/EndGame";

interface Props {
  badge: ReactNode;
  /** The game's own tools, in the top bar. */
  tools?: ReactNode;
  /** What lies over the full-screen clock. */
  fullScreenTools: ReactNode;
  children: ReactNode;
}

/** The top bar of either poker game, and the full-screen clock that can take the screen's place. */
export function PokerScreen({ badge, tools, fullScreenTools, children }: Props) {
  const { attempt } = useDesk();
  const { game, undo, redo } = usePoker();
  const [isFullScreen, setFullScreen] = useFullScreen();
  useShortcuts({ undo: () => void undo(), redo: () => void redo() });
  return (
    <div className={styles.game} onMouseDown={keepSearchFocused}>
      {isFullScreen ? (
        <FullScreen tools={fullScreenTools} onLeave={() => setFullScreen(false)}>
          <ProjectorPane />
        </FullScreen>
      ) : (
        <Screen
          staysOnEscape
          title={game.name}
          badge={badge}
          tools={<Tools onFullScreen={() => setFullScreen(true)}>{tools}</Tools>}
          onLeave={() => void attempt(() => commands.showGame(null))}
        >
          {children}
        </Screen>
      )}
    </div>
  );
}

function Tools({ onFullScreen, children }: { onFullScreen: () => void; children: ReactNode }) {
  const { t } = useLocale();
  const { game, room, open, undo, redo } = usePoker();
  const remove = useDeleteGame();
  return (
    <>
      {game.is_demo && (
        <OnMainDesk>
          <Button tone="quiet" icon={Trash2} onClick={() => void remove()}>
            {t("desk.discard_demo")}
          </Button>
        </OnMainDesk>
      )}
      <GameTools
        {...{ game, open, undo, redo, onFullScreen }}
        currency={room.currency}
        fullScreenLabel={t("desk.full_screen")}
      >
        {children}
      </GameTools>
    </>
  );
}

/** A click leaves the focus in the search box, so that Space still pauses and a name can be typed at once. */
function keepSearchFocused(event: MouseEvent) {
  const onButton = event.target instanceof Element && event.target.closest("button");
  if (onButton && document.activeElement?.hasAttribute("data-free-when-empty")) event.preventDefault();
}
