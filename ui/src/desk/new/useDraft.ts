import { useState } from "react";
import { useLocale } from "../../kit/locale";
import { defaultCurrency, inCurrency } from "../settings/currency";
import type { Priced } from "../settings/currency";
import { useDesk } from "../shell/context";

/** The settings of a game that is being made from a template. */
export function useDraft<Kind extends { kind: "built_in" | "saved"; settings: Priced }>(first: Kind) {
  type Settings = Kind["settings"];
  const { language } = useLocale();
  const usualCurrency = useDesk().frame.preferences.currency ?? defaultCurrency(language);
  const [chosen, setChosen] = useState(first);
  const [settings, setSettings] = useState<Settings>(() => inCurrency(first.settings, usualCurrency));
  // A buy-in is asked for, so that nobody runs a freeroll by accident.
  const [blank, setBlank] = useState(true);

  /** A built-in template has no price of its own, and keeps the one that was typed. */
  function choose(template: Kind) {
    const { buy_in, currency } = settings;
    setChosen(template);
    setSettings(template.kind === "saved" ? template.settings : { ...template.settings, buy_in, currency });
    if (template.kind === "saved") setBlank(false);
  }

  function onPrice(priced: Settings, typedBuyIn: boolean) {
    setSettings(priced);
    if (typedBuyIn) setBlank(false);
  }

  return { chosen, choose, settings, setSettings, price: { settings, blank, onChange: onPrice } };
}
