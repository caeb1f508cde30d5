import { Pencil, UserMinus } from "lucide-react";
import { useState } from "react";

import { commands } from "../../../../bindings";
import type { Tile } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { isWritten, scoreOf } from "../../../../kit/quiz/tiles";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { DoneButton } from "../../../widgets/DoneButton";
import { Field } from "../../../widgets/Field";
import { Hint } from "../../../widgets/Text";
import { chancesOf, useAdvice } from "../advice";
import { useRound } from "../context";
import { keysScore } from "../useRoundKeys";
import { commandsFor } from "./changes";
import type { Changes } from "./changes";
import { ByHandFields, SeatFields } from "./PlayerFields";
import { Verdicts } from "./Verdicts";

/** Everything that can be done with one player of a round. */
export function PlayerDialog({ tile, onClose }: { tile: Tile; onClose: () => void }) {
  const locale = useLocale();
  const { t, ordinal } = locale;
  const { attempt } = useDesk();
  const { round, board, open, score } = useRound();
  const { id: player, name } = tile.person;
  const advice = useAdvice().find((it) => it.player === player);
  const [shownName, setShownName] = useState(name);
  const [changes, setChanges] = useState<Changes>({});
  const fields = { tile, changes, onChange: (change: Changes) => setChanges({ ...changes, ...change }) };

  /** It stops at the first refusal, and stays open to show it. */
  async function applyChanges() {
    if (shownName !== name && !(await attempt(() => commands.showName(round.id, player, shownName.trim() || null))))
      return;
    for (const command of commandsFor(changes, tile, board)) {
      if (!(await score(command))) return;
      // Sending the form again must not add the same points twice.
      if (command.op === "adjust") setChanges({ ...changes, points: 0, crosses: 0 });
    }
    const { group = round.id } = changes;
    if (group === round.id || (await attempt(() => commands.moveToGroup(round.id, player, group)))) onClose();
  }

  const edit = async () => open({ kind: "edit", member: await commands.candidate(round.id, player) });
  const facts = [
    tile.affiliation,
    scoreOf(tile, locale),
    tile.score_line,
    tile.paper_rank !== null && t("projector_quiz.paper_rank", { place: ordinal(tile.paper_rank) }),
    tile.earlier_rank !== null && t("quiz.earlier_rank", { place: ordinal(tile.earlier_rank) }),
  ];

  return (
    <Dialog
      title={name}
      subtitle={facts.filter(Boolean).join(" · ")}
      onClose={onClose}
      onSubmit={() => void applyChanges()}
    >
      {keysScore(board) && !tile.cannot_answer && !isWritten(board) && <Verdicts player={player} onClose={onClose} />}
      {advice && <Hint>{t("quiz.advice_text", chancesOf(advice, locale))}</Hint>}
      {keysScore(board) && <ByHandFields {...fields} />}
      <Field label={t("quiz.shown_name")} hint={t("quiz.shown_name_hint")}>
        <input autoComplete="off" value={shownName} onChange={(event) => setShownName(event.target.value)} />
      </Field>
      <SeatFields {...fields} />
      <DialogActions>
        <Button
          icon={UserMinus}
          onClick={() => void score({ op: "unregister", player }).then((done) => done && onClose())}
        >
          {t("quiz.unregister")}
        </Button>
        <Button icon={Pencil} onClick={() => void attempt(edit)}>
          {t("desk.edit_player")}
        </Button>
        <DoneButton />
      </DialogActions>
    </Dialog>
  );
}
