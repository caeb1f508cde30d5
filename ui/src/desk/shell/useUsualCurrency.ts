import type { Currency } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useDesk } from "./context";

/** The one that was used last, or else the language's or the region's. */
export function useUsualCurrency(): Currency {
  const { currency } = useLocale().traits;
  const { preferences, region } = useDesk().frame;
  return preferences.currency ?? (currency === "auto" ? (region?.currency ?? "POINTS") : currency);
}
