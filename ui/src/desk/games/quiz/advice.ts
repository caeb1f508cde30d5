import type { Advice } from "../../../bindings";
import type { Locale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useClubQuery } from "../../shell/useClubQuery";
import { useRound } from "./context";

/** For those still playing, and empty while practice advice is off. */
export function useAdvice(): Advice[] {
  const { id, desk } = useRound().round;
  const isAdvised = desk.settings.advice_accuracy !== null;
  return useClubQuery(isAdvised ? queries.quizAdvice(id) : null) ?? [];
}

export function chancesOf(advice: Advice, { number }: Locale) {
  const percent = (hundredths: number) => `${number(hundredths / 100)}%`;
  return { chance: percent(advice.chance), accuracy: percent(advice.accuracy_for_even_chance) };
}
