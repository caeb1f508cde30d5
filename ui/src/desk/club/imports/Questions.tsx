import { useState } from "react";
import { commands } from "../../../bindings";
import type { PendingImportView, QuestionSetId, Slice } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { defineQuery } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { List } from "../../widgets/List";
import styles from "./imports.module.css";
import { questionColumns } from "./questionColumns";
import { Submit } from "./Submit";

/** The core holds the list, so the request does not name it. The view is in the key to tell one reading from the next. */
const listedQuestions = defineQuery("listedQuestions", (_view: PendingImportView, slice: Slice) =>
  commands.previewListedQuestions(slice),
);

interface Props {
  view: PendingImportView;
  isReady: boolean;
  givenName: string | undefined;
  onAdded: ((set: QuestionSetId) => void) | undefined;
  onDone: () => void;
}

/** The questions as they would be stored, and the button that stores them. */
export function Questions({ view, isReady, givenName, onAdded, onDone }: Props) {
  const locale = useLocale();
  const { t } = locale;
  const { frame, attempt, notify } = useDesk();
  const [name, setName] = useState(givenName ?? view.file?.replace(/\.\w+$/, "") ?? t("imports.kind_questions"));
  const { page, pager } = usePagedQuery((slice) => listedQuestions(view, slice), 50);
  if (!page) return null;
  const count = page.total;

  async function add() {
    const set = await commands.importQuestions(name);
    const takeBack = async () => {
      await commands.deleteQuestionSet(set);
      notify({ tone: "done", text: t("imports.taken_back") });
    };
    const action =
      frame.device !== null ? undefined : { label: t("imports.take_back"), run: () => void attempt(takeBack) };
    notify({ tone: "done", text: t("imports.added_questions", { count, name }), action });
    onDone();
    onAdded?.(set);
  }

  return (
    <>
      <div className={styles.rows}>
        <List
          label={t("imports.preview")}
          rows={page.rows}
          keyOf={(_, index) => index}
          columns={questionColumns(locale, true)}
        />
      </div>
      <footer className={styles.foot}>
        <label>
          {t("contest.set_name")}
          <input value={name} onChange={(event) => setName(event.target.value)} />
        </label>
        {view.hidden_questions > 0 && <p>{t("imports.hidden_questions", { count: view.hidden_questions })}</p>}
        {pager}
        <Submit label={t("contest.add_questions", { count })} disabled={!isReady} run={add} />
      </footer>
    </>
  );
}
