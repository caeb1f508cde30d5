// What a scorer has marked for a board round's question, and not yet entered.

import { useState } from "react";
import type { PlayerId } from "../../bindings";

export interface Marked {
  buzzer: PlayerId | null;
  correct: PlayerId[];
}

const NOTHING_MARKED: Marked = { buzzer: null, correct: [] };

/** A player's two buttons switch whether they are correct, and whether they buzzed. */
export function withMark({ buzzer, correct }: Marked, button: "correct" | "wrong", player: PlayerId): Marked {
  if (button === "wrong") return { buzzer: buzzer === player ? null : player, correct };
  return { buzzer, correct: correct.includes(player) ? correct.filter((it) => it !== player) : [...correct, player] };
}

/** Marks belong to one question, and go when someone else scores it first. */
export function useBoardMarks(onBoard: number) {
  // Just after a question is entered here, the marks are for the next, which the board does not show yet.
  const [held, hold] = useState({ question: onBoard, marked: NOTHING_MARKED });
  const [seen, see] = useState(onBoard);
  if (onBoard !== seen) see(onBoard);
  if (onBoard < seen || onBoard > held.question) hold({ question: onBoard, marked: NOTHING_MARKED });

  const { question, marked } = held;
  return {
    marked,
    mark: (button: "correct" | "wrong", player: PlayerId) =>
      hold({ question, marked: withMark(marked, button, player) }),
    /** If `send` resolves to false, the marks come back. */
    enter: (send: (marked: Marked) => Promise<boolean>) => {
      hold({ question: question + 1, marked: NOTHING_MARKED });
      void send(marked).then((done) => done || hold(held));
    },
  };
}

export type Marks = ReturnType<typeof useBoardMarks>;
