// Which language the system asks for, and what each language says about itself in its language.ftl.

import type { Currency, Language, Paper } from "../../bindings";
import { LANGUAGES, openCatalogues } from "./catalogues";

/** `auto` leaves the choice to the system's region or language. */
export interface LanguageTraits {
  /** As its own speakers write it. */
  name: string;
  currency: Currency;
  paper: Paper | "auto";
  keyboard: "us" | "jis" | "auto";
  /** A font family that must be loaded before the language can be shown. */
  font: string | null;
  characters: "narrow" | "wide";
  demoCurrency: Currency;
}

const known = new Map<Language, LanguageTraits>();

/** The casts are safe because a test checks these values in every language. */
export function traitsOf(language: Language): LanguageTraits {
  let traits = known.get(language);
  if (!traits) {
    const say = openCatalogues(language);
    const font = say("language.font");
    traits = {
      name: say("language.name"),
      currency: say("language.currency"),
      paper: say("language.paper") as LanguageTraits["paper"],
      keyboard: say("language.keyboard") as LanguageTraits["keyboard"],
      font: font === "none" ? null : font,
      characters: say("language.characters") as LanguageTraits["characters"],
      demoCurrency: say("language.demo_currency"),
    };
    known.set(language, traits);
  }
  return traits;
}

/** The system's display language. Linux may report "C", which `Intl` refuses. */
function systemLocale(): Intl.Locale {
  try {
    return new Intl.Locale(navigator.language);
  } catch {
    return new Intl.Locale("en");
  }
}

/** Of `languages`, the one for the same region, or else one of the same language, or else English. */
export function nearestLanguage({ baseName, language }: Intl.Locale, languages: readonly Language[]): Language {
  const same = languages.filter((tag) => new Intl.Locale(tag).language === language);
  return same.find((tag) => tag === baseName) ?? same[0] ?? "en";
}

export function systemLanguage(): Language {
  return nearestLanguage(systemLocale(), LANGUAGES);
}

/** The locale for dates, whose months are words: the language as it is used in the country of `region`. */
export function datesLocale(language: Language, region: string): string {
  const country = new Intl.Locale(region).region;
  return new Intl.Locale(language, country ? { region: country } : {}).baseName;
}
