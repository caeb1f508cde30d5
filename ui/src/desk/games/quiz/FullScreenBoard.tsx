import { QuizPaneView } from "../../../projector/quiz/QuizPaneView";
import { FullScreen } from "../common/FullScreen";
import { useRound } from "./context";
import { StartButton } from "./panel/BuzzerControls";
import { LastQuestionButtons } from "./panel/Prompts";
import { PauseButton } from "./panel/Timer";
import { SetButton } from "./panel/SetControls";
import { RoundSearch } from "./RoundSearch";

/** It is given only what a projector is, so it cannot show a question that is still to come. */
export function FullScreenBoard({ onLeave }: { onLeave: () => void }) {
  const { round, board } = useRound();
  const { id, name, ahead, contest, question_just_over } = round;
  const tools = (
    <>
      <RoundSearch />
      {board.status === "registering" ? <StartButton /> : <PauseButton />}
      {board.awaits_last_question && <LastQuestionButtons />}
      <SetButton />
    </>
  );
  return (
    <FullScreen tools={tools} onLeave={onLeave}>
      <QuizPaneView pane={{ id, name, ahead, contest, board: round.desk.room ?? board, question_just_over }} />
    </FullScreen>
  );
}
