import { createContext, useContext, useEffect, useEffectEvent } from "react";
import { commands } from "../../../bindings";
import type { Answer, Board } from "../../../bindings";
import { isDialogOpen, isForControl, useShortcuts } from "../../shell/keys/shortcuts";
import { currentView } from "../common/currentView";
import { useRound } from "./context";
import { toggleTimer } from "./panel/Timer";
import { seatOfKey } from "./seatKeys";

/** Otherwise letters and digits go to the search box. */
export function keysScore({ format, status }: Board): boolean {
  return format !== "paper" && status !== "registering";
}

/** Whether the start has been sent, and the round is yet to show it. */
export const StartingContext = createContext(false);

/** Keys score from the press that starts the round. On a slow computer they would otherwise be lost until it shows. */
export function useKeysScore(): boolean {
  const [{ board }, isStarting] = [useRound(), useContext(StartingContext)];
  return keysScore(isStarting ? { ...board, status: "running" } : board);
}

/** The tiles and the last entries show an answer, so it has no notice. */
export function useAnswer(): (answer: Answer) => void {
  const { score } = useRound();
  return (answer) =>
    void score(
      answer.verdict === "through" ? { op: "through" } : { op: answer.verdict, player: answer.player },
      "quiet",
    );
}

export function useRoundKeys(): void {
  const { round, board, record, score, undo, redo } = useRound();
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

  function answerOf(event: KeyboardEvent): Answer | null {
    if (event.code === "Period") return { verdict: "through" };
    const seat = seatOfKey(event);
    const tile = board.tiles.find((tile) => tile.seat === seat);
    return tile ? { verdict: event.shiftKey ? "wrong" : "correct", player: tile.person.id } : null;
  }

  // Whether the player may answer is left to the core, since in a burst of keys the view lags behind it.
  // Outside a field nothing is being converted, so a key that an IME has marked as its own counts too.
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (!scores || isChord || event.defaultPrevented || isForControl(event) || isDialogOpen()) return;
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
