import { useState } from "react";
import type { SeasonId } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { queries } from "../../kit/queries";
import { prizeWords, winsSomething } from "../../projector/prizes/words";
import styles from "../common/phone.module.css";
import type { ListProps } from "./Lists";
import { PagedRows, Row } from "./PagedRows";

type Shown = "tonight" | "ratings" | SeasonId;

/** The game's places, and the seasons and the ratings that it counts for. */
export function Standings({ game, me, edition, seasons }: ListProps & { seasons: [SeasonId, string][] }) {
  const locale = useLocale();
  const { t, number } = locale;
  const [shown, setShown] = useState<Shown>("tonight");
  const choices: [Shown, string][] = [["tonight", t("phone.tonight")], ...seasons];
  if (game.is_sit_and_go) choices.push(["ratings", t("phone.ratings")]);
  return (
    <>
      {choices.length > 1 && (
        <div className={styles.buttons}>
          {choices.map(([choice, label]) => (
            <button key={choice} type="button" aria-pressed={choice === shown} onClick={() => setShown(choice)}>
              {label}
            </button>
          ))}
        </div>
      )}
      {shown === "tonight" && (
        <PagedRows pageAt={(slice) => queries.places(game.id, slice)} edition={edition} empty={t("phone.no_results")}>
          {({ rows }) =>
            rows.map((row) => (
              <Row
                key={row.player.id}
                lead={locale.place(row)}
                isCurrent={row.player.id === me?.id}
                end={
                  game.shows_prizes &&
                  winsSomething(row) && <span className={styles.gold}>{prizeWords(row, game.currency, locale)}</span>
                }
              >
                {row.player.name}
              </Row>
            ))
          }
        </PagedRows>
      )}
      {shown === "ratings" && (
        <PagedRows pageAt={queries.leaderboard} edition={edition} empty={t("phone.no_players")}>
          {({ rows }) =>
            rows.map(({ person, rank }) => (
              <Row key={person.id} lead={number(rank.rank)} end={number(rank.shown)} isCurrent={person.id === me?.id}>
                {person.name}
              </Row>
            ))
          }
        </PagedRows>
      )}
      {typeof shown === "number" && (
        <PagedRows
          key={shown}
          pageAt={(slice) => queries.seasonPage(shown, slice)}
          edition={edition}
          empty={t("phone.no_players")}
        >
          {({ rows, has_fractions }) =>
            rows.map(({ person, standing }) => (
              <Row
                key={person.id}
                lead={number(standing.rank)}
                end={locale.points(standing.points, has_fractions)}
                isCurrent={person.id === me?.id}
              >
                {person.name}
              </Row>
            ))
          }
        </PagedRows>
      )}
    </>
  );
}
