import { useLayoutEffect, useMemo } from "react";
import type { ReactNode } from "react";
import type { Language, Theme } from "../bindings";
import { LocaleContext, makeLocale } from "./locale";
import { systemLanguage } from "./words/languages";
import "./theme.css";

interface Props {
  /** `null` follows the system. */
  language: Language | null;
  theme: Theme;
  children: ReactNode;
}

/** Sets a window's language and colours. */
export function Appearance({ language, theme, children }: Props) {
  const locale = useMemo(() => makeLocale(language ?? systemLanguage()), [language]);
  useLayoutEffect(() => {
    document.documentElement.lang = locale.language;
    document.documentElement.dataset.characters = locale.traits.characters;
    document.documentElement.dataset.theme = theme;
  }, [locale, theme]);
  return <LocaleContext value={locale}>{children}</LocaleContext>;
}
