import { commands } from "../../../bindings";
import type { Ranked } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { List, RowButton } from "../../widgets/List";
import { Hint } from "../../widgets/Text";
import { RatingChange } from "./RatingChange";
import { RatingChart } from "./RatingChart";
import styles from "./ratings.module.css";

/** One player's rating, and the games that made it, latest first. */
export function RatingHistory({ ranked: { person, rank } }: { ranked: Ranked }) {
  const { t, number, ordinal, dateAndTime } = useLocale();
  const { attempt } = useDesk();
  const { page, pager } = usePagedQuery((slice) => queries.ratingHistory(person.id, slice), 5);
  return (
    <section aria-label={person.name} className={styles.career}>
      <header>
        <h2>{person.name}</h2>
        <b>{number(rank.shown)}</b>
      </header>
      <RatingChart player={person.id} />
      <List
        label={t("sng.games")}
        rows={page?.rows ?? []}
        keyOf={({ point }) => point.game}
        columns={[
          {
            heading: t("sng.game"),
            fit: "main",
            cell: ({ name, point }) => (
              <RowButton onClick={() => void attempt(() => commands.showGame(point.game))}>{name}</RowButton>
            ),
          },
          { heading: "", cell: ({ point }) => <Hint>{dateAndTime(point.at)}</Hint> },
          { heading: t("desk.place"), fit: "figure", cell: ({ point }) => ordinal(point.place) },
          {
            heading: t("sng.rating"),
            fit: "figure",
            cell: ({ point: { rating } }) => <RatingChange rating={rating.shown_after} change={rating.change} />,
          },
        ]}
      />
      {pager}
    </section>
  );
}
