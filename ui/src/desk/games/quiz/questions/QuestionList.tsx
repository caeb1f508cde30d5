import { Eye, EyeOff, Pencil, Play } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../../bindings";
import type { GameId, QuestionSet, QuestionSetId, QuizQuestion, Slice } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { defineQuery } from "../../../../kit/queries";
import { questionColumns } from "../../../club/imports/questionColumns";
import { usePagedQuery } from "../../../shell/usePagedQuery";
import { Button, IconButton } from "../../../widgets/Button";
import { List } from "../../../widgets/List";
import { Badge, Hint, Toolbar } from "../../../widgets/Text";
import { useRound } from "../context";
import { EditDialog } from "./EditDialog";
import styles from "./questions.module.css";

const PAGE = 10;

type Row = QuizQuestion & { row: number; isUsed: boolean };

const questionRows = defineQuery("questionRows", async (round: GameId, set: QuestionSetId, slice: Slice) => {
  const [{ total, rows }, used] = await Promise.all([
    commands.questions(set, slice),
    commands.usedRows(round, set, slice),
  ]);
  const toRow = (question: QuizQuestion, row: number): Row => ({ ...question, row, isUsed: used.includes(row) });
  return { total, rows: rows.map((question, index) => toRow(question, slice.offset + index)) };
});

/** It opens at the round's current question. The answers are hidden, since the room may see this screen. */
export function QuestionList({ set, canUse }: { set: QuestionSet; canUse: boolean }) {
  const locale = useLocale();
  const { t } = locale;
  const { round, score } = useRound();
  const reading = round.reading?.set.id === set.id ? round.reading : null;
  const [showsAnswers, setShowsAnswers] = useState(false);
  const [editing, setEditing] = useState<Row | null>(null);
  const { page, pager } = usePagedQuery((slice) => questionRows(round.id, set.id, slice), PAGE, reading?.row);

  const position = ({ row, number, isUsed }: Row) =>
    row === reading?.row ? (
      <Badge live>{t("contest.current")}</Badge>
    ) : (
      canUse && (
        <IconButton
          size="small"
          icon={Play}
          label={t(isUsed ? "contest.read_again" : "contest.read_from", { number })}
          onClick={() => void score({ op: "use_questions", set: set.id, row: row + 1 })}
        />
      )
    );
  const usage = ({ row, isUsed }: Row) => isUsed && row !== reading?.row && <Badge>{t("contest.used")}</Badge>;
  const edit = (row: Row) => (
    <IconButton
      size="small"
      icon={Pencil}
      label={t("contest.edit_question", { number: row.number })}
      onClick={() => setEditing(row)}
    />
  );
  const end = (
    <>
      {pager}
      <Button icon={showsAnswers ? EyeOff : Eye} onClick={() => setShowsAnswers(!showsAnswers)}>
        {t(showsAnswers ? "contest.hide_answers" : "contest.show_answers")}
      </Button>
    </>
  );
  const use =
    reading && t(reading.question ? "contest.in_use" : "contest.used_up", { count: set.length - reading.row });
  return (
    <div className={styles.list}>
      <Toolbar end={end}>
        <Hint>{use ?? t(canUse ? "contest.not_in_use" : "contest.reads_none")}</Hint>
      </Toolbar>
      {page && (
        <List<Row>
          label={t("contest.questions")}
          rows={page.rows}
          keyOf={({ row }) => row}
          columns={[
            { heading: "", cell: position },
            ...questionColumns(locale, showsAnswers),
            { heading: "", cell: usage },
            { heading: "", cell: edit },
          ]}
        />
      )}
      {editing && (
        <EditDialog at={{ set: set.id, row: editing.row }} stored={editing} onClose={() => setEditing(null)} />
      )}
    </div>
  );
}
