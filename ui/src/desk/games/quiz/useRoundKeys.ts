import { createContext, useContext, useEffect, useEffectEvent } from "react";
import { commands } from "../../../bindings";
import type { Board, PlayerId } from "../../../bindings";
import { isWritten } from "../../../kit/quiz/tiles";
import { isDialogOpen, isForControl, useShortcuts } from "../../shell/keys/shortcuts";
import { currentView } from "../common/currentView";
import { useRound } from "./context";
import { toggleTimer } from "./panel/Timer";
import { seatOfKey } from "./seatKeys";

/** What one key or one of a tile's buttons says. */
export type Verdict = { verdict: "correct" | "wrong"; player: PlayerId } | { verdict: "through" };

/** Otherwise letters and digits go to the search box. */
export function keysScore({ rule, status }: Board): boolean {
  return rule !== null && status !== "registering";
}

/** Whether the start has been sent, and the round is yet to show it. */
export const StartingContext = createContext(false);

/** Keys score from the press that starts the round. On a slow computer they would otherwise be lost until it shows. */
export function useKeysScore(): boolean {
  const [{ board }, isStarting] = [useRound(), useContext(StartingContext)];
  return keysScore(isStarting ? { ...board, status: "running" } : board);
}

/** The tiles and the last entries show an answer, so it has no notice. */
export function useAnswer(): (answer: Verdict) => void {
  const { board, marks, setMissNext, score } = useRound();

  return (answer) => {
    setMissNext(false);
    if (!isWritten(board)) {
      void score(
        answer.verdict === "through" ? { op: "through" } : { op: answer.verdict, player: answer.player },
        "quiet",
      );
    } else if (answer.verdict === "through") {
      marks.enter((marked) => score({ op: "written", ...marked }, "quiet"));
    } else {
      marks.mark(answer.verdict, answer.player);
    }
  };
}

export function useRoundKeys(): void {
  const { round, board, isMissNext, setMissNext, record, score, undo, redo } = useRound();
  const [answer, scores] = [useAnswer(), useKeysScore()];
  async function pauseOrResume() {
    const view = await currentView(round.id);
    const command = view?.kind === "quiz" ? toggleTimer(view.desk.board) : null;
    return command && commands.play(round.id, command, null, null, round.moment);
  }
  useShortcuts({
    undo: () => void undo(),
    redo: () => void redo(),
    ...(scores && { pause: () => void record(pauseOrResume, "quiet") }),
    ...(board.status === "registering" && { start: () => void score({ op: "start" }) }),
  });

  function answerOf(event: KeyboardEvent): Verdict | null {
    if (event.code === "Period" || event.code === "NumpadDecimal") return { verdict: "through" };
    const seat = seatOfKey(event);
    const tile = board.tiles.find((tile) => tile.seat === seat);
    return tile ? { verdict: event.shiftKey || isMissNext ? "wrong" : "correct", player: tile.person.id } : null;
  }

  // Whether the player may answer is left to the core, since in a burst of keys the view lags behind it.
  // Outside a field nothing is being converted, so a key that an IME has marked as its own counts too.
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (!scores || isChord || event.defaultPrevented || isForControl(event) || isDialogOpen()) return;
    // Windows hides Shift from the number pad, so its minus stands in for it.
    if (event.code === "NumpadSubtract" && !event.repeat) {
      event.preventDefault();
      setMissNext(!isMissNext);
    }
    const given = answerOf(event);
    if (!given) return;
    event.preventDefault();
    if (!event.repeat) answer(given);
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
