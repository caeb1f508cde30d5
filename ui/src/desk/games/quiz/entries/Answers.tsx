import type { EntryLine } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { usePagedQuery } from "../../../shell/usePagedQuery";
import { Empty } from "../../../widgets/Empty";
import { List, RowButton } from "../../../widgets/List";
import { Hint } from "../../../widgets/Text";
import { Time } from "../../../widgets/Time";
import { useRound } from "../context";
import { EntryText } from "./EntryText";

/** Every entry, latest first. Each opens its correction. */
export function Answers() {
  const { t } = useLocale();
  const { round, board, open } = useRound();
  const { page, pager } = usePagedQuery((slice) => queries.quizEntries(round.id, slice), 100);
  if (!page) return null;
  if (page.total === 0) return <Empty title={t("quiz.no_answers")} text={t("quiz.no_answers_text")} />;

  function about({ entry, question }: EntryLine) {
    const isOver = !board.question_is_open || entry.question !== board.question;
    return (
      <>
        {question?.question} {isOver && <strong>{question?.answer}</strong>}
        {entry.is_sudden_death && <Hint>{t("formats.status_sudden_death")}</Hint>}
        {entry.void && <Hint>{t(`quiz.void_${entry.void.kind}`)}</Hint>}
      </>
    );
  }

  return (
    <>
      <Hint>{t("quiz.answers_hint")}</Hint>
      <List
        label={t("quiz.tab_answers")}
        rows={page.rows}
        keyOf={({ entry }) => entry.number}
        columns={[
          {
            heading: t("quiz.entry"),
            cell: ({ entry }) =>
              entry.kind === "set" ? (
                <EntryText entry={entry} />
              ) : (
                <RowButton onClick={() => open({ kind: "amend", entry })}>
                  <EntryText entry={entry} />
                </RowButton>
              ),
          },
          { heading: "", fit: "main", cell: about },
          { heading: t("record.time"), cell: ({ entry }) => <Time at={entry.at} /> },
        ]}
      />
      {pager}
    </>
  );
}
