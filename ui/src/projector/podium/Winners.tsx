import { Trophy } from "lucide-react";
import type { Placing, RoomView } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { Columns, PagedList, sliceOf } from "../paging/PagedList";
import { Fit } from "../parts/Fit";
import { prizeWords, winsSomething } from "../prizes/words";
import { TitledResult } from "./TitledResult";
import styles from "./Winners.module.css";

/** Those who share first place, after a satellite or a deal. None stands above another. */
export function Winners({ winners, room }: { winners: Placing[]; room: RoomView }) {
  const locale = useLocale();
  const prizes = winners.map((won) => (winsSomething(won) ? prizeWords(won, room.currency, locale) : ""));
  const areEqual = new Set(prizes).size === 1;
  const cards = winners.map(({ player }, index) => (
    <li key={player.id} className={classes(styles.card, !areEqual && styles.withPrize)} data-testid="placing">
      <Fit wraps>{player.name}</Fit>
      {!areEqual && (
        <Fit className={styles.own} wraps>
          {prizes[index]}
        </Fit>
      )}
    </li>
  ));
  const title = locale.t(
    room.floor.satellite_seats === null ? "projector_tournament.joint_winners" : "projector_tournament.seat_winners",
  );
  const each = areEqual && prizes[0] ? locale.t("projector_tournament.each", { prize: prizes[0] }) : undefined;
  return (
    <TitledResult Icon={Trophy} title={title} note={each}>
      <PagedList total={cards.length} cell={{ minWidth: areEqual ? 9 : 13, height: 1.7, largestScale: 2.4 }}>
        {(leaf) => <Columns leaf={leaf} rows={sliceOf(cards, leaf.slice)} />}
      </PagedList>
    </TitledResult>
  );
}
