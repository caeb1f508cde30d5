import { useState } from "react";
import type { PlayerId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Empty } from "../../widgets/Empty";
import { List, RowButton } from "../../widgets/List";
import { RatingHistory } from "./RatingHistory";
import { RatingChange } from "./RatingChange";
import styles from "./ratings.module.css";

/** Everyone with a rated game, beside the career of the one who is chosen. */
export function Leaderboard() {
  const { t, number } = useLocale();
  const { page, pager } = usePagedQuery(queries.leaderboard, 50);
  const [chosen, choose] = useState<PlayerId | null>(null);
  if (!page) return null;
  const shown = page.rows.find(({ person }) => person.id === chosen) ?? page.rows[0];
  if (!shown) return <Empty title={t("sng.no_ratings")} text={t("sng.no_ratings_text")} />;
  return (
    <div className={styles.board}>
      <div>
        <List
          label={t("sng.leaderboard")}
          rows={page.rows}
          keyOf={({ person }) => person.id}
          columns={[
            { heading: t("sng.rank"), fit: "figure", cell: ({ rank }) => number(rank.rank) },
            {
              heading: t("desk.player"),
              fit: "main",
              cell: ({ person }) => (
                <span aria-current={person.id === shown.person.id}>
                  <RowButton onClick={() => choose(person.id)}>{person.name}</RowButton>
                </span>
              ),
            },
            { heading: t("sng.games"), fit: "figure", cell: ({ rank }) => number(rank.games) },
            { heading: t("sng.wins"), fit: "figure", cell: ({ rank }) => number(rank.wins) },
            {
              heading: t("sng.rating_and_last"),
              fit: "figure",
              cell: ({ rank }) => <RatingChange rating={rank.shown} change={rank.last_change} />,
            },
          ]}
        />
        {pager}
      </div>
      <RatingHistory key={shown.person.id} ranked={shown} />
    </div>
  );
}
