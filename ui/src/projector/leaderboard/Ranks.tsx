// A pane that ranks people, which the leaderboard and a season's standings both are.

import type { CSSProperties, ReactNode } from "react";
import type { Person } from "../../bindings";
import { classes } from "../../kit/classes";
import { GyojiMark } from "../../kit/GyojiMark";
import { useLocale } from "../../kit/locale";
import { Columns, PagedList } from "../paging/PagedList";
import type { Leaf } from "../paging/PagedList";
import { Fit } from "../parts/Fit";
import styles from "./Leaderboard.module.css";

const ROW = { minWidth: Infinity, height: 1.6, headingHeight: 1, largestScale: 1.4 };

interface PagesProps {
  total: number | undefined;
  narrow: boolean;
  empty: { title: string; hint: string };
  children: (leaf: Leaf) => ReactNode;
}

export function RankPages({ total, narrow, empty, children }: PagesProps) {
  if (total === undefined) return null;
  if (total === 0)
    return (
      <div className={styles.empty}>
        <GyojiMark size="4em" />
        <Fit>{empty.title}</Fit>
        <Fit className={styles.hint}>{empty.hint}</Fit>
      </div>
    );
  return (
    <PagedList className={styles.list} total={total} cell={narrow ? { ...ROW, largestScale: 1.15 } : ROW}>
      {children}
    </PagedList>
  );
}

interface Rank {
  person: Person;
  rank: number;
  games: number;
  wins: number;
  /** One for each of the further columns. */
  further?: string[];
  /** The figure that the players are ranked by. */
  figure: string;
  change: ReactNode;
}

interface Props {
  leaf: Leaf;
  ranks: Rank[];
  headings: { figure: string; change: string };
  /** Columns after the games and wins. `width` is in ems. */
  further?: { heading: string; width: number }[];
  /** Leaves out all of those, to keep the names large. */
  brief: boolean;
}

export function Ranks({ leaf, ranks, headings, further = [], brief }: Props) {
  const { t, number } = useLocale();
  const minor = brief
    ? []
    : [{ heading: t("projector_sng.games"), width: 2.6 }, { heading: t("projector_sng.wins"), width: 2.6 }, ...further];
  const style = { "--minor": minor.map(({ width }) => `${width}em`).join(" ") } as CSSProperties;
  const heading = (
    <li className={classes(styles.row, styles.heading)} style={style}>
      <Fit className={styles.first}>{t("projector_poker.name")}</Fit>
      {minor.map(({ heading }) => (
        <Fit key={heading}>{heading}</Fit>
      ))}
      <Fit>{headings.figure}</Fit>
      <Fit>{headings.change}</Fit>
    </li>
  );
  // The last reply is shown until the next arrives, and may hold more rows than now fit on a page.
  const rows = ranks.slice(0, leaf.slice.limit).map(({ person, rank, games, wins, further = [], figure, change }) => (
    <li key={person.id} className={classes(styles.row, rank === 1 && styles.leader)} style={style} data-testid="rank">
      <Fit className={styles.rank}>{number(rank)}</Fit>
      <Fit className={styles.name} wraps>
        {person.name}
      </Fit>
      {[number(games), number(wins), ...further].slice(0, minor.length).map((text, column) => (
        <Fit key={column} className={styles.minor}>
          {text}
        </Fit>
      ))}
      <Fit>{figure}</Fit>
      <Fit className={styles.minor}>{change}</Fit>
    </li>
  ));
  return <Columns leaf={leaf} heading={heading} rows={rows} />;
}
