// What differs between the screens of a buzzer round and those of a paper.

import type { ComponentType } from "react";

import type { Board } from "../../../bindings";
import { Answers } from "./entries/Answers";
import { BuzzerControls } from "./panel/BuzzerControls";
import { PaperControls } from "./panel/PaperControls";
import { Paper } from "./paper/Paper";
import { PaperResults } from "./paper/PaperResults";
import { QuestionsTab } from "./questions/QuestionsTab";
import { BuzzerResults } from "./results/BuzzerResults";
import { Scoring } from "./tiles/Scoring";

interface RoundKind {
  /** Those before the ones that every round has. */
  tabs: Partial<Record<"scores" | "answers" | "results" | "questions", ComponentType>>;
  Controls: ComponentType;
}

const BUZZER: RoundKind = {
  tabs: { scores: Scoring, answers: Answers, results: BuzzerResults, questions: QuestionsTab },
  Controls: BuzzerControls,
};

const PAPER: RoundKind = {
  tabs: { scores: Paper, results: PaperResults },
  Controls: PaperControls,
};

export const kindOf = ({ rule }: Board) => (rule ? BUZZER : PAPER);
