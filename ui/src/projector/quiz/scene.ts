import type { Board } from "../../bindings";
import type { Moments } from "./moments";

export type QuizScene = "quiz_board" | "quiz_result" | "paper" | "paper_reveal" | "paper_result" | "cancelled";

/** The result waits until the room has seen the answer that settled it. */
export function quizScene({ status, rule, reveal, tiles, panels }: Board, { answer, glory }: Moments): QuizScene {
  if (status === "cancelled") return "cancelled";
  if (!rule && reveal) return tiles.some((tile) => !tile.is_hidden) ? "paper_reveal" : "paper";
  if (!rule) return "paper_result";
  // The panels are their own result.
  return status === "completed" && !answer && !glory && !panels ? "quiz_result" : "quiz_board";
}
