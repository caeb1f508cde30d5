import type { CSSProperties } from "react";
import type { DealView, PokerPane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Columns, PagedList, sliceOf } from "../paging/PagedList";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import { ClockStrip } from "../seats/ClockStrip";
import styles from "./Offers.module.css";

const ROW = { minWidth: Infinity, height: 1.3, headingHeight: 1, largestScale: 1.5 };
/** The name and the stack have a line of their own. */
const NARROW_ROW = { ...ROW, height: 2.6, largestScale: 1.3 };

interface Props {
  pane: PokerPane;
  proposal: DealView;
  narrow: boolean;
}

/** The deals that are being talked over, in the desk's order, so that no row moves as stacks are typed. */
export function Offers({ pane, proposal, narrow }: Props) {
  const { t, money, number } = useLocale();
  const { players, to_share, left_to_play } = proposal;
  const cash = (amount: number) => money(amount, pane.room.currency);
  // Typed amounts are shown even before they add up, but an empty column is not.
  const typed = players.map((player) => player.typed);
  const offers = proposal.offers
    .map(({ method, amounts }) => ({ method, amounts: method === "typed" ? typed : amounts }))
    .filter(({ method }) => method !== "typed" || typed.some((amount) => amount !== null));

  const heading = (
    <li className={styles.heading}>
      {!narrow && <Label>{t("deal.player")}</Label>}
      {!narrow && <Label>{t("deal.stack")}</Label>}
      {offers.map(({ method }) => (
        <Label key={method}>{t(`deal.${method}`)}</Label>
      ))}
    </li>
  );
  const rows = players.map(({ person, stack }, index) => (
    <li key={person.id} className={styles.row} data-testid="offer">
      <Fit wraps className={styles.name}>
        {person.name}
      </Fit>
      <Fit className={styles.stack}>{stack === null ? "–" : number(stack)}</Fit>
      {offers.map(({ method, amounts }) => {
        const amount = amounts[index] ?? null;
        return (
          <Fit key={method} className={amount === null ? styles.stack : styles.amount}>
            {amount === null ? "–" : cash(amount)}
          </Fit>
        );
      })}
    </li>
  ));
  const terms = [t("deal.to_share", { amount: cash(to_share) })];
  if (left_to_play > 0) terms.push(t("deal.left_for_winner", { amount: cash(left_to_play) }));

  return (
    <div className={styles.scene} style={{ "--offers": offers.length } as CSSProperties}>
      <ClockStrip pane={pane} />
      <div className={styles.title}>
        <Fit>{t("deal.proposed")}</Fit>
        <Fit wraps>{terms.join(" · ")}</Fit>
      </div>
      <PagedList className={styles.list} total={rows.length} cell={narrow ? NARROW_ROW : ROW}>
        {(leaf) => <Columns leaf={leaf} heading={heading} rows={sliceOf(rows, leaf.slice)} />}
      </PagedList>
    </div>
  );
}
