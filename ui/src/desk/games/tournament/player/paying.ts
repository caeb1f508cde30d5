import type { Command, Paying, PlayerId } from "../../../../bindings";
import type { Locale } from "../../../../kit/locale";
import { atCashDesk } from "../commands";

export const WAYS_TO_PAY: readonly Paying[] = ["ticket", "free", "owing", "paid"];

export const payingOptions = ({ t }: Locale) => WAYS_TO_PAY.map((it) => [it, t(`cash.paying_${it}`)] as const);

/** An entry or a re-entry. `null` takes it in the tournament's usual way. */
export function entryOf(player: PlayerId, paying: Paying | null): Command {
  return paying ? atCashDesk({ kind: "register", player, paying }) : { op: "register", players: [player] };
}
