import { BookOpen, BookX, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { commands } from "../../../../bindings";
import type { QuestionSet } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { OnMainDesk } from "../../../shell/OnMainDesk";
import { useConfirm } from "../../../shell/useConfirm";
import { Button } from "../../../widgets/Button";
import { Toolbar } from "../../../widgets/Text";
import { useRound } from "../context";

interface Props {
  set: QuestionSet;
  canUse: boolean;
  /** Shown at the right-hand end. */
  children: ReactNode;
}

export function SetTools({ set, canUse, children }: Props) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const { round, score } = useRound();
  const confirm = useConfirm();
  const isInUse = round.reading?.set.id === set.id;

  async function remove() {
    if (await confirm(t("desk.delete_question", { name: set.name }), t("contest.delete_set_text"), t("desk.delete"))) {
      await attempt(() => commands.deleteQuestionSet(set.id));
    }
  }

  const end = (
    <>
      {children}
      <OnMainDesk>
        <Button tone="quiet" icon={Trash2} onClick={() => void remove()}>
          {t("contest.delete_set")}
        </Button>
      </OnMainDesk>
    </>
  );
  return (
    <Toolbar end={end}>
      {canUse && (
        <Button
          tone={isInUse ? "plain" : "primary"}
          icon={isInUse ? BookX : BookOpen}
          onClick={() => void score({ op: "use_questions", set: isInUse ? null : set.id, row: null })}
        >
          {t(isInUse ? "contest.put_away" : "contest.use_set")}
        </Button>
      )}
    </Toolbar>
  );
}
