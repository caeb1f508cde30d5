import { useState } from "react";
import type { Answer, EntryView, QuizCommand } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useDesk } from "../../../shell/context";
import { usePreview } from "../../../shell/usePreview";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions, Refused } from "../../../widgets/Dialog";
import { Choice } from "../../../widgets/Field";
import { Hint } from "../../../widgets/Text";
import { useRound } from "../context";
import { AmendFields, answerOf } from "./AmendFields";
import { Consequences } from "./Consequences";
import { tellEntry } from "./EntryText";

/** Changes or removes any entry, and shows first what that would do. */
export function AmendDialog({ entry, onClose }: { entry: EntryView; onClose: () => void }) {
  const locale = useLocale();
  const { t } = locale;
  const { describe } = useDesk();
  const { round, board, tiles, score } = useRound();
  const was = entry.answer && answerOf(entry.answer);
  const [answer, setAnswer] = useState(was);
  const command: QuizCommand = answer
    ? { op: "amend_entry", entry: entry.number, ...answer }
    : { op: "remove_entry", entry: entry.number };

  // An entry can only become another of its kind.
  function alternatives(): [Answer, string][] {
    if (entry.kind !== "answer" || was?.verdict === "written") return was ? [[was, t("quiz.keep_entry")]] : [];
    if (!was && board.rule?.scoring === "board")
      return [[{ verdict: "written", buzzer: null, correct: [] }, t("quiz.keep_entry")]];
    const player = [answer, was].find((it) => it !== null && "player" in it)?.player ?? tiles[0]?.person.id ?? 0;
    return [
      [{ verdict: "correct", player }, t("quiz.correct")],
      [{ verdict: "wrong", player }, t("quiz.wrong")],
      [{ verdict: "through" }, t("quiz.through")],
    ];
  }
  const offered = alternatives();
  const preview = usePreview(queries.previewScore(round.id, command));
  // The effect of one correction must never be shown for another.
  const [effect, refusal] = preview.isCurrent ? [preview.value, preview.refusal] : [null, null];
  const isUnchanged = refusal?.failure.code === "nothing_to_change";
  return (
    <Dialog
      title={t("quiz.amend_what", { entry: tellEntry(entry, locale) })}
      subtitle={t("quiz.amend_text")}
      onClose={onClose}
      onSubmit={() => void score(command).then((done) => done && onClose())}
    >
      <Choice
        label={t("quiz.should_be")}
        value={answer?.verdict ?? "remove"}
        options={[...offered.map(([{ verdict }, label]) => [verdict, label] as const), ["remove", t("quiz.remove")]]}
        onChange={(verdict) => setAnswer(offered.find(([it]) => it.verdict === verdict)?.[0] ?? null)}
      />
      {answer && <AmendFields answer={answer} onChange={setAnswer} />}
      {isUnchanged && <Hint>{t("quiz.amend_hint")}</Hint>}
      {refusal && !isUnchanged && <Refused text={describe(refusal)} />}
      {effect && <Consequences effect={effect} />}
      <DialogActions>
        <Button type="submit" tone="primary" disabled={!effect}>
          {t("desk.apply_correction")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
