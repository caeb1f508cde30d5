import type { Refusal, SampleNight } from "../../../bindings";

/** For only checking a rule. */
export const NO_GAME: SampleNight = { players: 0, buy_in: 0, rebuys: 0, knockouts: 0 };

/** Such a refusal is shown under the formula. */
export const isInFormula = ({ code }: Refusal) => code.startsWith("formula_");
