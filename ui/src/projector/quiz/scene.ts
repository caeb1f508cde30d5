import type { Board } from "../../bindings";
import type { Moments } from "./moments";

export type QuizScene = "quiz_board" | "quiz_result" | "paper" | "paper_result" | "cancelled";

/** The result waits until the room has seen the answer that settled it. */
export function quizScene({ status, format, ending }: Board, { answer, glory }: Moments): QuizScene {
  if (status === "cancelled") return "cancelled";
  if (format === "paper") return ending === null ? "paper" : "paper_result";
  return status === "completed" && !answer && !glory ? "quiz_result" : "quiz_board";
}
