import type { QuizQuestion } from "../../../bindings";
import type { Locale } from "../../../kit/locale";
import type { Column } from "../../widgets/List";
import styles from "./questionColumns.module.css";

export function questionColumns({ t }: Locale, showsAnswers: boolean): Column<QuizQuestion>[] {
  const hidden = <span role="img" aria-label={t("contest.hidden")} className={styles.hidden} />;
  return [
    { heading: t("contest.number"), fit: "figure", cell: ({ number }) => number },
    { heading: t("contest.question"), fit: "main", cell: ({ question }) => question },
    {
      heading: t("contest.answer"),
      cell: ({ answer }) => <div className={styles.answer}>{showsAnswers ? answer : hidden}</div>,
    },
  ];
}
