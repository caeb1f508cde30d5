import type { AcceptedDeal, Currency } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { paginate } from "../paging/layout";
import { sliceOf } from "../paging/PagedList";
import { usePage } from "../paging/usePage";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import styles from "./DealMade.module.css";

interface Props {
  deal: AcceptedDeal;
  currency: Currency;
  narrow: boolean;
}

/** Each player's agreed prize, under the clock while play goes on. It is one row, shown a page at a time. */
export function DealMade({ deal: { method, left_to_play, players, shares }, currency, narrow }: Props) {
  const { t, money } = useLocale();
  const { pages, perPage } = paginate(shares.length, narrow ? 3 : 5);
  const page = usePage(pages);
  const title = [
    t("deal.made"),
    method !== "typed" && t(`deal.${method}`),
    left_to_play > 0 && t("deal.left_for_winner", { amount: money(left_to_play, currency) }),
    players > shares.length && t("deal.largest", { shown: shares.length, players }),
    pages > 1 && t("projector_poker.page", { page: page + 1, pages }),
  ];
  return (
    <div className={styles.band} data-testid="deal">
      <Label className={styles.title}>{title.filter(Boolean).join(" · ")}</Label>
      <ul className={styles.shares} style={{ gridTemplateColumns: `repeat(${perPage}, minmax(0, 1fr))` }}>
        {sliceOf(shares, { offset: page * perPage, limit: perPage }).map(([person, amount]) => (
          <li key={person.id}>
            <Fit wraps>{person.name}</Fit>
            <Fit className={styles.amount}>{money(amount, currency)}</Fit>
          </li>
        ))}
      </ul>
    </div>
  );
}
