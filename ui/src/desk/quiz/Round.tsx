import { commands } from "../../bindings";
import type { QuizView } from "../../bindings";
import { ContestTab } from "../contest/ContestTab";
import { FieldChangeNotice } from "../contest/FieldChangeNotice";
import { NextRoundButton } from "../contest/NextRoundButton";
import { QuestionsTab } from "../questions/QuestionsTab";
import { RoundSettings } from "../settings/quiz/RoundSettings";
import { useDesk } from "../shell/context";
import { Screen } from "../shell/Screen";
import { useRecorder } from "../shell/useRecorder";
import { RoundContext } from "./context";
import type { RoundServices } from "./context";

export function Round({ round }: { round: QuizView }) {
  const { attempt } = useDesk();
  const recorder = useRecorder(round.id, "POINTS");
  const services: RoundServices = {
    ...recorder,
    round,
    board: round.desk.board,
    score: (command, outcome) => recorder.record(() => commands.score(round.id, command), outcome),
  };
  return (
    <RoundContext value={services}>
      <Screen title={round.name} onLeave={() => void attempt(() => commands.showGame(null))}>
        <main style={{ overflow: "auto" }}>
          <FieldChangeNotice />
          <NextRoundButton />
          <ContestTab />
          <QuestionsTab />
          <RoundSettings />
        </main>
      </Screen>
    </RoundContext>
  );
}
