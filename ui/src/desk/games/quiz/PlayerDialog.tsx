import { Circle, Pencil, UserMinus, X } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../bindings";
import type { Tile } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { DoneButton } from "../../widgets/DoneButton";
import { Field, Fields } from "../../widgets/Field";
import { Keys } from "../../widgets/Keys";
import { NumberInput } from "../../widgets/NumberInput";
import { Hint } from "../../widgets/Text";
import { chancesOf, useAdvice } from "./advice";
import { useRound } from "./context";
import styles from "./Round.module.css";
import { keysScore, useAnswer } from "./useRoundKeys";

interface Props {
  tile: Tile;
  onClose: () => void;
}

/** Everything that can be done with one player of a round. */
export function PlayerDialog({ tile, onClose }: Props) {
  const locale = useLocale();
  const { t, ordinal } = locale;
  const { attempt } = useDesk();
  const { round, board, open, score } = useRound();
  const { id: player, name } = tile.person;
  const { max_head_start } = round.desk;
  const advice = useAdvice().find((it) => it.player === player);
  const [shownName, setShownName] = useState(name);
  const [seat, setSeat] = useState(tile.seat);
  const [points, setPoints] = useState(tile.head_start);
  // `null` until it is typed, since a change of seat can move the rank by itself.
  const [rank, setRank] = useState<number | null>(null);

  /** It stops at the first refusal, and stays open to show it. */
  async function applyChanges() {
    const isDone =
      (shownName === name || (await attempt(() => commands.showName(round.id, player, shownName.trim() || null)))) &&
      (seat === tile.seat || (await score({ op: "move", player, to_seat: seat }))) &&
      (points === tile.head_start || (await score({ op: "head_start", player, points }))) &&
      (rank === null || rank === tile.rank || (await score({ op: "reorder", player, rank })));
    if (isDone) onClose();
  }

  const edit = async () => open({ kind: "edit", member: await commands.candidate(round.id, player) });
  const facts = [
    tile.affiliation,
    tile.main_line,
    tile.score_line,
    tile.earlier_rank !== null && t("quiz.earlier_rank", { place: ordinal(tile.earlier_rank) }),
  ];
  return (
    <Dialog
      title={name}
      subtitle={facts.filter(Boolean).join(" · ")}
      onClose={onClose}
      onSubmit={() => void applyChanges()}
    >
      {keysScore(board) && !tile.cannot_answer && <Verdicts tile={tile} onClose={onClose} />}
      {advice && <Hint>{t("quiz.advice_text", chancesOf(advice, locale))}</Hint>}
      <Field label={t("quiz.shown_name")} hint={t("quiz.shown_name_hint")}>
        <input autoComplete="off" value={shownName} onChange={(event) => setShownName(event.target.value)} />
      </Field>
      <Fields>
        <Field label={t("quiz.seat")}>
          <NumberInput value={seat} onChange={setSeat} />
        </Field>
        {max_head_start > 0 && (
          <Field label={t("quiz.head_start")} hint={t("quiz.at_most", { max: max_head_start })}>
            <NumberInput value={points} onChange={setPoints} />
          </Field>
        )}
        {board.format === "paper" && (
          <Field label={t("quiz.rank_by_hand")}>
            <NumberInput value={rank ?? tile.rank} onChange={setRank} />
          </Field>
        )}
      </Fields>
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

/** The way to score a seat that has no key: find it, then Enter or Shift Enter. */
function Verdicts({ tile, onClose }: Props) {
  const { t } = useLocale();
  const answer = useAnswer();

  function give(verdict: "correct" | "wrong") {
    onClose();
    answer({ verdict, player: tile.person.id });
  }

  return (
    <div
      className={styles.pair}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || !event.shiftKey) return;
        event.preventDefault();
        give("wrong");
      }}
    >
      <Button data-autofocus size="large" icon={Circle} className={styles.correct} onClick={() => give("correct")}>
        {t("quiz.correct")} <Keys pressed="Enter" />
      </Button>
      <Button size="large" icon={X} className={styles.wrong} onClick={() => give("wrong")}>
        {t("quiz.wrong")} <Keys pressed="Shift Enter" />
      </Button>
    </div>
  );
}
