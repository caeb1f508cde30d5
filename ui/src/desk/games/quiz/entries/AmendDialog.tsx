import { useState } from "react";
import type { EntryView, PlayerId, QuizCommand } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useDesk } from "../../../shell/context";
import { usePreview } from "../../../shell/usePreview";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions, Refused } from "../../../widgets/Dialog";
import { Choice, Select } from "../../../widgets/Field";
import { Hint } from "../../../widgets/Text";
import { useRound } from "../context";
import { Consequences } from "./Consequences";
import { tellEntry } from "./EntryText";

const VERDICTS = ["correct", "wrong", "through", "remove"] as const;
type Verdict = (typeof VERDICTS)[number];

function amendment(entry: number, verdict: Verdict, player: PlayerId): QuizCommand {
  if (verdict === "remove") return { op: "remove_entry", entry };
  return verdict === "through" ? { op: "amend_entry", entry, verdict } : { op: "amend_entry", entry, verdict, player };
}

/** Changes or removes any entry, and shows first what that would do. */
export function AmendDialog({ entry, onClose }: { entry: EntryView; onClose: () => void }) {
  const locale = useLocale();
  const { t } = locale;
  const { describe } = useDesk();
  const { round, tiles, score } = useRound();
  const was = entry.answer;
  const [verdict, setVerdict] = useState<Verdict>(was?.verdict ?? "remove");
  const [player, setPlayer] = useState(was && "player" in was ? was.player.id : (tiles[0]?.person.id ?? 0));
  const command = amendment(entry.number, verdict, player);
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
        value={verdict}
        options={VERDICTS.map((it) => [it, t(`quiz.${it}`)])}
        onChange={setVerdict}
      />
      {(verdict === "correct" || verdict === "wrong") && (
        <Select
          label={t("desk.player")}
          value={String(player)}
          options={tiles.map(({ person }) => [String(person.id), person.name])}
          onChange={(id) => setPlayer(Number(id))}
        />
      )}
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
