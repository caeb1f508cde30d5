import { ClipboardPaste } from "lucide-react";
import { useState } from "react";
import type { QuestionSetId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { ImportButton } from "../../../club/imports/ImportButton";
import { PasteQuestionsDialog } from "../../../club/imports/PasteQuestionsDialog";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { Empty } from "../../../widgets/Empty";
import { Select } from "../../../widgets/Field";
import { Toolbar } from "../../../widgets/Text";
import { useRound } from "../context";
import { QuestionList } from "./QuestionList";
import styles from "./questions.module.css";
import { SetTools } from "./SetTools";

/** Any of the club's sets can be looked at here, whichever the round reads from. */
export function QuestionsTab() {
  const { t } = useLocale();
  const { round, board, score } = useRound();
  const sets = useClubQuery(queries.questionSets());
  const [picked, setPicked] = useState<QuestionSetId | null>(null);
  const [isPasting, setPasting] = useState(false);
  if (!sets) return null;
  const set = sets.find(({ id }) => id === picked) ?? round.reading?.set ?? sets[0];
  const readsQuestions = board.status !== "cancelled";

  function onAdded(set: QuestionSetId) {
    setPasting(false);
    setPicked(set);
    if (readsQuestions && !round.reading && board.status !== "completed")
      void score({ op: "use_questions", set, row: null });
  }

  const paste = (
    <>
      <ImportButton kind="questions" onQuestions={onAdded} />{" "}
      <Button tone={set ? "plain" : "primary"} icon={ClipboardPaste} onClick={() => setPasting(true)}>
        {t("contest.paste_set")}
      </Button>
    </>
  );
  return (
    <div className={styles.tab}>
      {set ? (
        <>
          <div className={styles.tools}>
            <Select
              label={t("contest.question_set")}
              value={String(set.id)}
              options={sets.map(
                ({ id, name, length }) => [String(id), t("contest.set_option", { name, count: length })] as const,
              )}
              onChange={(id) => setPicked(Number(id))}
            />
            <SetTools set={set} canUse={readsQuestions}>
              {paste}
            </SetTools>
          </div>
          <QuestionList key={set.id} set={set} canUse={readsQuestions} />
        </>
      ) : (
        <Empty title={t("contest.no_sets")} text={t("contest.no_sets_text")}>
          <Toolbar>{paste}</Toolbar>
        </Empty>
      )}
      {isPasting && (
        <PasteQuestionsDialog number={sets.length + 1} onAdded={onAdded} onClose={() => setPasting(false)} />
      )}
    </div>
  );
}
