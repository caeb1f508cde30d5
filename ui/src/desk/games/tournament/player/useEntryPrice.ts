import { useLocale } from "../../../../kit/locale";
import { useTournament } from "../context";
import type { EntryTerms } from "../context";

/** Returns a function that says what an entry on these terms costs, or how else it is paid. */
export function useEntryPrice(): (terms: EntryTerms, isReentry: boolean) => string {
  const { t } = useLocale();
  const { game, money } = useTournament();
  const { entry_cost, reentry_cost, entry_kinds } = game.desk.floor;
  return ({ paying, kind }, isReentry) => {
    const own = entry_kinds.find(({ number }) => number === kind);
    const price = paying ? t(`cash.paying_${paying}`) : money(own?.cost ?? (isReentry ? reentry_cost : entry_cost));
    return own ? `${own.name} · ${price}` : price;
  };
}
