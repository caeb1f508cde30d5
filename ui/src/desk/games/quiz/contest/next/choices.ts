import type { NextRound, NextRoundChoices, QuizSettings, RoundName, SuggestedRound } from "../../../../../bindings";
import type { Locale } from "../../../../../kit/locale";

/** What the director has chosen for the next round. Whatever is left out follows the core's suggestion. */
export interface Choices extends NextRoundChoices {
  settings: QuizSettings;
  name?: string;
  qualifiers?: number | null;
}

export function withSuggestion(choices: Choices, suggested: SuggestedRound, locale: Locale): NextRound {
  const { qualifiers = suggested.qualifiers } = choices;
  return {
    name: choices.name ?? nameInWords(suggested.name, locale),
    settings: { ...choices.settings, qualifiers },
    sources: choices.sources,
    take: choices.take ?? suggested.take,
    groups: choices.groups ?? suggested.groups,
    head_starts: suggested.head_starts,
  };
}

function nameInWords(name: RoundName, { t }: Locale): string {
  return name.kind === "numbered" ? t("contest.round_number", name) : t(`contest.${name.kind}`);
}
