import { Trash2 } from "lucide-react";
import { useState } from "react";
import type { MouseEvent } from "react";
import { commands } from "../../../bindings";
import type { PokerView } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { useShortcuts } from "../../shell/keys/shortcuts";
import { Screen } from "../../shell/Screen";
import { Button } from "../../widgets/Button";
import { useHosting } from "../common/FullScreen";
import { GameTools } from "../common/GameTools";
import { Reel } from "../sit-and-go/Reel";
import { Stakes } from "../sit-and-go/Stakes";
import { useTurnKeys } from "../sit-and-go/useTurnKeys";
import { useHeadKeys } from "../tournament/clock-only/heads";
import { DealTalks } from "../tournament/deal/DealTalks";
import { FloorTools } from "../tournament/floor/FloorTools";
import { useFloorKeys } from "../tournament/floor/useFloor";
import { Overview } from "../tournament/Overview";
import { WithTableNames } from "../tournament/tables/TableNames";
import { ClockPanel, useToggleClock } from "./clock/ClockPanel";
import { GameContext, useGame } from "./context";
import type { GameDialog, GameServices } from "./context";
import { HostClock } from "./FullScreenClock";
import { Needs } from "./needs/Needs";
import styles from "./poker.module.css";
import { Dialogs } from "./PokerDialogs";
import { useDeleteGame } from "./settings/EndGame";
import { StatusBadge } from "./StatusBadge";
import { useGameCommands } from "./usePokerCommands";
import { Workspace } from "./Workspace";
import type { Tab } from "./Workspace";

export function Game({ game }: { game: PokerView }) {
  return (
    <WithTableNames names={game.desk.room.floor.table_names}>
      <LiveGame game={game} />
    </WithTableNames>
  );
}

function LiveGame({ game }: { game: PokerView }) {
  const { money } = useLocale();
  const { attempt } = useDesk();
  const gameCommands = useGameCommands(game);
  const [dialog, open] = useState<GameDialog | null>(null);
  const { room } = game.desk;
  const services: GameServices = {
    ...gameCommands,
    game,
    room,
    started: room.status !== "registering" && room.status !== "starting",
    isOver: room.status === "completed" || room.status === "cancelled",
    money: (amount) => money(amount, room.currency),
    open,
    openPlayer: (player) =>
      void attempt(async () => open({ kind: "player", candidate: await commands.candidate(game.id, player) })),
    playAndClose: (command) => void gameCommands.play(command).then((done) => done && open(null)),
  };
  return (
    <GameContext value={services}>
      <div className={styles.game} onMouseDown={keepSearchFocused}>
        <Layout />
      </div>
      <DealTalks />
      {dialog && <Dialogs dialog={dialog} />}
    </GameContext>
  );
}

/** A click leaves the keys with the search box, so that Space still pauses and a name can be typed at once. */
function keepSearchFocused(event: MouseEvent) {
  const onButton = event.target instanceof Element && event.target.closest("button");
  if (onButton && document.activeElement?.hasAttribute("data-free-when-empty")) event.preventDefault();
}

function Tools({ onFullScreen }: { onFullScreen: () => void }) {
  const { t } = useLocale();
  const { game, room, open, undo, redo } = useGame();
  const remove = useDeleteGame();
  return (
    <>
      {game.is_demo && (
        <Button tone="quiet" icon={Trash2} onClick={() => void remove()}>
          {t("desk.discard_demo")}
        </Button>
      )}
      <GameTools
        {...{ game, open, undo, redo, onFullScreen }}
        currency={room.currency}
        fullScreenLabel={t("desk.full_screen")}
      >
        <FloorTools />
      </GameTools>
    </>
  );
}

function Layout() {
  const { attempt } = useDesk();
  const { game, room, started, play, undo, redo } = useGame();
  const [tab, setTab] = useState<Tab>("floor");
  const [hosting, host] = useHosting();
  const toggleClock = useToggleClock();

  useShortcuts({
    pause: toggleClock,
    confirmMoves: () => room.pending_moves > 0 && void play({ op: "confirm_moves" }),
    undo: () => void undo(),
    redo: () => void redo(),
    ...(!started && { start: () => void play({ op: room.sit_and_go ? "spin" : "start" }) }),
  });

  useTurnKeys();
  useFloorKeys();
  useHeadKeys();

  if (hosting) return <HostClock onLeave={() => host(false)} />;
  return (
    <Screen
      staysOnEscape
      title={game.name}
      badge={<StatusBadge of={room} />}
      tools={<Tools onFullScreen={() => host(true)} />}
      onLeave={() => void attempt(() => commands.showGame(null))}
    >
      {room.sit_and_go?.reel ? (
        <Reel />
      ) : (
        <div className={styles.columns}>
          <aside>
            <ClockPanel />
            {room.sit_and_go ? <Stakes sng={room.sit_and_go} /> : <Overview />}
            <Needs onSettings={() => setTab("settings")} />
          </aside>
          <Workspace tab={tab} onTab={setTab} />
        </div>
      )}
    </Screen>
  );
}
