import { useCallback } from "react";
import { commands } from "../../../bindings";
import type { Advice } from "../../../bindings";
import type { Locale } from "../../../kit/locale";
import { useCurrent } from "../../shell/context";
import { useRound } from "./context";

/** For those still playing, and empty while practice advice is off. */
export function useAdvice(): Advice[] {
  const { id, desk } = useRound().round;
  const isAdvised = desk.settings.advice_accuracy !== null;
  const fetch = useCallback(async () => (isAdvised ? commands.quizAdvice(id) : []), [id, isAdvised]);
  return useCurrent(fetch) ?? [];
}

export function chancesOf(advice: Advice, { number }: Locale) {
  const percent = (hundredths: number) => `${number(hundredths / 100)}%`;
  return { chance: percent(advice.chance), accuracy: percent(advice.accuracy_for_even_chance) };
}
