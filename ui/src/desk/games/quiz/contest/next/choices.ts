import type {
  Dealing,
  NextRound,
  NextRoundChoices,
  PlayerId,
  QuizSettings,
  RoundName,
  SuggestedRound,
} from "../../../../../bindings";
import type { Locale } from "../../../../../kit/locale";

/** What the director has chosen for the next round. Whatever is left out follows the core's suggestion. */
export interface Choices extends Omit<NextRoundChoices, "players_a_team"> {
  dealing: Dealing | "courses";
  courses: CourseChoice[];
  /** As typed: the numbers of each player's courses. */
  preferences: Partial<Record<PlayerId, string>>;
  settings: QuizSettings;
  name?: string;
  qualifiers?: number | null;
}

export interface CourseChoice {
  template: string;
  settings: QuizSettings;
  name: string;
  places?: number;
}

export function withSuggestion(choices: Choices, suggested: SuggestedRound, locale: Locale): NextRound {
  const { qualifiers = suggested.qualifiers } = choices;
  const players = suggested.head_starts.length;
  const groups = choices.groups ?? suggested.groups;
  const chosen = choices.dealing === "courses" ? choices.courses : [];
  const { question_limit, time_limit_minutes, share_questions } = choices.settings;
  const courses = chosen.map(({ name, places = Math.ceil(players / chosen.length), settings }) => ({
    name,
    places,
    settings: {
      ...settings,
      share_questions,
      qualifiers: settings.qualifiers ?? qualifiers,
      question_limit: settings.question_limit ?? question_limit,
      time_limit_minutes: settings.time_limit_minutes ?? time_limit_minutes,
    },
  }));
  const numbersIn = (typed = "") => (typed.normalize("NFKC").match(/\d{1,9}/g) ?? []).map(Number);
  return {
    name: choices.name ?? nameInWords(suggested.name, locale),
    settings: { ...choices.settings, qualifiers },
    sources: choices.sources,
    take: choices.take ?? suggested.take,
    groups,
    dealing: choices.dealing === "courses" ? "snake" : choices.dealing,
    courses,
    labels: Array.from({ length: Math.min(groups, players) }, (_, index) =>
      locale.t("contest.group_label", { number: index + 1 }),
    ),
    preferences: Object.entries(choices.preferences).map(([player, typed]) => [Number(player), numbersIn(typed)]),
    head_starts: suggested.head_starts,
  };
}

function nameInWords(name: RoundName, { t }: Locale): string {
  return name.kind === "numbered" ? t("contest.round_number", name) : t(`contest.${name.kind}`);
}
