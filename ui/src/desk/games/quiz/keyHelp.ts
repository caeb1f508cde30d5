import type { Language } from "../../../bindings";
import type { KeyHelp } from "../../shell/keys/keyHelp";
import { keyLabel } from "./seatKeys";

export const quizKeys = (language: Language): KeyHelp => [
  ["quiz.key_correct", [`1 … ${keyLabel(13, language) ?? ""}`]],
  ["quiz.key_correct_more", ["Q … P", "A … L", "Z … M"]],
  ["quiz.key_wrong", ["Shift"]],
  ["quiz.key_number_pad", ["1 … 0"]],
  ["quiz.key_number_pad_wrong", ["-"]],
  ["quiz.through", ["."]],
  ["quiz.key_find", ["/", "Ctrl F"]],
  ["quiz.key_found", ["Enter", "Shift Enter"]],
  ["quiz.show_answer", [","]],
  ["quiz.start", ["Ctrl Enter"]],
  ["desk.key_pause", ["Space", "F8"]],
  ["quiz.full_screen", ["F11"]],
];
