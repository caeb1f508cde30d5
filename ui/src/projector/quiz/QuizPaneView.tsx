import type { QuizPane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { CalledOff } from "../cancelled/Cancelled";
import { PaneFrame } from "../PaneFrame";
import { useNowAt } from "../parts/useNowAt";
import { competitorsOf } from "./competitors";
import { Field } from "./field/Field";
import { Foot } from "./foot/Foot";
import { WinnerBanner } from "./winner/WinnerBanner";
import { QuizHeader } from "./header/QuizHeader";
import { momentsAt, turningPoints } from "./moments";
import styles from "./QuizPaneView.module.css";
import { QualifierReveal } from "./result/QualifierReveal";
import { Ranking } from "./result/Ranking";
import { Result } from "./result/Result";
import { PaperEntrants } from "./result/PaperEntrants";
import { quizScene } from "./scene";

/** One quiz round on a projector. */
export function QuizPaneView({ pane }: { pane: QuizPane }) {
  const { t } = useLocale();
  const { board, ahead } = pane;
  const happenings = { latest: board.latest, tiles: competitorsOf(board) };
  const moments = momentsAt(happenings, useNowAt(turningPoints(happenings), ahead));
  const scene = quizScene(board, moments);
  const { glory } = moments;
  return (
    <PaneFrame scene={scene} isQuiz>
      {(narrow) => (
        <>
          <QuizHeader pane={pane} />
          <div className={styles.stage}>
            {scene === "quiz_board" && <Field board={board} moments={moments} />}
            {scene === "quiz_result" && <Result board={board} ahead={ahead} narrow={narrow} />}
            {scene === "paper" && <PaperEntrants tiles={board.tiles} />}
            {scene === "paper_reveal" && <QualifierReveal board={board} narrow={narrow} />}
            {scene === "paper_result" && <Ranking board={board} />}
            {scene === "cancelled" && <CalledOff says={t("projector_quiz.cancelled")} />}
            {scene === "quiz_board" && glory && <WinnerBanner key={glory.tile.person.id} glory={glory} ahead={ahead} />}
          </div>
          <Foot pane={pane} scene={scene} isFresh={moments.answer !== null} />
        </>
      )}
    </PaneFrame>
  );
}
