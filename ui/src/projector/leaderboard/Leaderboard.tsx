import { useCallback } from "react";
import { commands } from "../../bindings";
import type { Slice } from "../../bindings";
import { classes } from "../../kit/classes";
import { Gunbai } from "../../kit/Gunbai";
import { useLocale } from "../../kit/locale";
import { useFetched } from "../../kit/useFetched";
import { Banner } from "../header/Banner";
import { Columns, PagedList } from "../paging/PagedList";
import type { Leaf } from "../paging/PagedList";
import { PaneFrame } from "../PaneFrame";
import { Fit } from "../parts/Fit";
import styles from "./Leaderboard.module.css";

const ROW = { minWidth: Infinity, height: 1.6, headingHeight: 1, largestScale: 1.4 };

function useRanks({ offset, limit }: Slice, edition: number) {
  const fetch = useCallback(() => commands.leaderboard({ offset, limit }), [offset, limit]);
  return useFetched(fetch, edition);
}

/** The club's ratings, best first, in a pane of their own. */
export function Leaderboard({ edition }: { edition: number }) {
  const { t } = useLocale();
  const total = useRanks({ offset: 0, limit: 1 }, edition)?.total;
  return (
    <PaneFrame scene="leaderboard">
      {(narrow) => (
        <>
          <Banner name={t("reel.leaderboard")} />
          {total === 0 && (
            <div className={styles.empty}>
              <Gunbai size="4em" />
              <Fit>{t("reel.nobody_rated")}</Fit>
              <Fit className={styles.hint}>{t("reel.how_to_be_rated")}</Fit>
            </div>
          )}
          {!!total && (
            <PagedList className={styles.list} total={total} cell={narrow ? { ...ROW, largestScale: 1.15 } : ROW}>
              {(leaf) => <Ranks leaf={leaf} edition={edition} brief={narrow} />}
            </PagedList>
          )}
        </>
      )}
    </PaneFrame>
  );
}

/** `brief` leaves out games and wins, to keep the names large. */
function Ranks({ leaf, edition, brief }: { leaf: Leaf; edition: number; brief: boolean }) {
  const { t, number, signed } = useLocale();
  // The last answer stays up until the next arrives, and may be longer than the page now is.
  const ranks = useRanks(leaf.slice, edition)?.rows.slice(0, leaf.slice.limit) ?? [];
  const heading = (
    <li className={classes(styles.row, styles.heading)}>
      <Fit className={styles.first}>{t("room.name")}</Fit>
      {!brief && <Fit>{t("reel.games")}</Fit>}
      {!brief && <Fit>{t("reel.wins")}</Fit>}
      <Fit>{t("reel.rating")}</Fit>
      <Fit>{t("reel.last_change")}</Fit>
    </li>
  );
  const rows = ranks.map(({ person, rank }) => (
    <li key={person.id} className={classes(styles.row, rank.rank === 1 && styles.leader)} data-testid="rank">
      <Fit className={styles.rank}>{number(rank.rank)}</Fit>
      <Fit className={styles.name} wraps>
        {person.name}
      </Fit>
      {!brief && <Fit className={styles.minor}>{number(rank.games)}</Fit>}
      {!brief && <Fit className={styles.minor}>{number(rank.wins)}</Fit>}
      <Fit>{number(rank.shown)}</Fit>
      <Fit className={styles.minor}>{signed(rank.last_change)}</Fit>
    </li>
  ));
  return <Columns leaf={leaf} heading={heading} rows={rows} />;
}
