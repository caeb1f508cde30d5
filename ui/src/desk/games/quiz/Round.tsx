import { useState } from "react";
import type { MouseEvent } from "react";
import { commands } from "../../../bindings";
import type { QuizView } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useBoardMarks } from "../../../kit/quiz/useBoardMarks";
import { useDesk } from "../../shell/context";
import { KeyHelpContext } from "../../shell/keys/keyHelp";
import { Screen } from "../../shell/Screen";
import { useFullScreen } from "../common/FullScreen";
import { GameTools } from "../common/GameTools";
import { useRecorder } from "../common/useRecorder";
import { RoundContext, useRound } from "./context";
import type { RoundDialog, RoundServices } from "./context";
import { Dialogs } from "./Dialogs";
import { FullScreenBoard } from "./FullScreenBoard";
import { quizKeys } from "./keyHelp";
import { kindOf } from "./kinds";
import { Panel } from "./panel/Panel";
import styles from "./Round.module.css";
import { RoundStatus } from "./RoundStatus";
import { StartingContext, useRoundKeys } from "./useRoundKeys";
import { Workspace } from "./Workspace";

export function Round({ round }: { round: QuizView }) {
  const { language } = useLocale();
  const recorder = useRecorder(round, "POINTS");
  const [dialog, open] = useState<RoundDialog | null>(null);
  const { board } = round.desk;
  const marks = useBoardMarks(board.question);
  const [isMissNext, setMissNext] = useState(false);
  const [isStarting, setStarting] = useState(false);
  if (isStarting && board.status !== "registering") setStarting(false);

  const score: RoundServices["score"] = async (command, outcome) => {
    if (command.op === "start") setStarting(true);
    const done = await recorder.record(() => commands.play(round.id, command, null, null, round.moment), outcome);
    if (command.op === "start" && !done) setStarting(false);
    return done;
  };
  const services: RoundServices = {
    ...recorder,
    round,
    board,
    tiles: board.tiles,
    marks,
    isMissNext,
    setMissNext,
    open,
    score,
  };
  return (
    <RoundContext value={services}>
      <div className={styles.round} onMouseDown={keepKeysFree}>
        <StartingContext value={isStarting}>
          <KeyHelpContext value={quizKeys(language)}>
            <Layout />
          </KeyHelpContext>
        </StartingContext>
      </div>
      {dialog && <Dialogs dialog={dialog} />}
    </RoundContext>
  );
}

/** A click takes the focus from any field, but the button must not keep it, or Space would score that answer again. */
function keepKeysFree(event: MouseEvent) {
  if (!(event.target instanceof Element) || !event.target.closest("button") || event.target.closest("dialog")) return;
  event.preventDefault();
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && !focused.hasAttribute("data-free-when-empty")) focused.blur();
}

function Layout() {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const { round, board, open, undo, redo } = useRound();
  const [isFullScreen, setFullScreen] = useFullScreen();
  const { Controls } = kindOf(board);
  useRoundKeys();

  if (isFullScreen) return <FullScreenBoard onLeave={() => setFullScreen(false)} />;
  return (
    <Screen
      staysOnEscape
      title={round.name}
      badge={<RoundStatus status={board.status} />}
      tools={
        <GameTools
          {...{ open, undo, redo }}
          game={round}
          currency="POINTS"
          fullScreenLabel={t("quiz.full_screen")}
          onFullScreen={() => setFullScreen(true)}
        />
      }
      onLeave={() => void attempt(() => commands.showGame(null))}
    >
      <div className={styles.columns}>
        <Panel>
          <Controls />
        </Panel>
        <Workspace />
      </div>
    </Screen>
  );
}
