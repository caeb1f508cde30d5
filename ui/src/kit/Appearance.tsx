import { useLayoutEffect, useMemo } from "react";
import type { ReactNode } from "react";
import type { Language, Region, Theme } from "../bindings";
import { LocaleContext, makeLocale } from "./locale";
import { systemLanguage } from "./words/languages";
import "./theme.css";

interface Props {
  /** `null` follows the system. */
  language: Language | null;
  /** `null` writes figures as the language does. */
  region: Region | null;
  theme: Theme;
  children: ReactNode;
}

/** Sets a window's language and colours. */
export function Appearance({ language, region, theme, children }: Props) {
  const tag = region?.tag;
  const locale = useMemo(() => makeLocale(language ?? systemLanguage(), tag), [language, tag]);
  useLayoutEffect(() => {
    document.documentElement.lang = locale.language;
    document.documentElement.dataset.characters = locale.traits.characters;
    document.documentElement.dataset.theme = theme;
  }, [locale, theme]);
  return <LocaleContext value={locale}>{children}</LocaleContext>;
}
