import { useState } from "react";
import type { Person, SeasonId, SeasonLine } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { RankMovement } from "../../../kit/RankMovement";
import { queries } from "../../../kit/queries";
import { progressText, signedPoints, unscoredTexts, winningsText } from "../../../kit/season";
import { useClubQuery } from "../../shell/useClubQuery";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Button } from "../../widgets/Button";
import { Refused } from "../../widgets/Dialog";
import { Empty } from "../../widgets/Empty";
import { List, RowButton } from "../../widgets/List";
import type { Column } from "../../widgets/List";
import { Gold, Hint } from "../../widgets/Text";
import { Score } from "./Score";
import { ScoresDialog } from "./ScoresDialog";
import styles from "./seasons.module.css";

/** The standings, with a column for each of the latest games. A name opens all of that player's scores. */
export function Standings({ season, onChooseGames }: { season: SeasonId; onChooseGames: () => void }) {
  const locale = useLocale();
  const { t, number, money, dateAndTime } = locale;
  const pots = useClubQuery(queries.seasonPot(season, null)) ?? [];
  const { page, pager } = usePagedQuery((slice) => queries.wholeSeasonPage(season, slice), 50);
  const [opened, open] = useState<Person | null>(null);
  if (!page) return null;
  if (page.total === 0)
    return (
      <Empty title={t("seasons.no_standings")} text={t("seasons.no_standings_text")}>
        <Button tone="primary" onClick={onChooseGames}>
          {t("seasons.choose_games")}
        </Button>
      </Empty>
    );

  const movement: Column<SeasonLine> = {
    heading: t("seasons.movement"),
    cell: ({ standing }) => <RankMovement ranks={standing.movement} />,
  };
  const total = ({ standing }: SeasonLine) => {
    const points = locale.points(standing.points, page.has_fractions);
    return standing.rank === 1 ? <Gold>{points}</Gold> : <b>{points}</b>;
  };
  const optional: [isUsed: boolean, heading: string, cell: Column<SeasonLine>["cell"]][] = [
    [page.has_knockouts, t("league.knockouts_short"), ({ standing }) => number(standing.knockouts)],
    [page.has_winnings, t("league.winnings"), ({ winnings }) => winningsText(winnings, locale)],
    [
      page.has_adjustments,
      t("league.adjusted"),
      ({ standing }) => standing.adjusted_by !== 0 && signedPoints(standing.adjusted_by, locale),
    ],
  ];
  const used = optional.flatMap(([isUsed, heading, cell]): Column<SeasonLine>[] =>
    isUsed ? [{ heading, fit: "figure", cell }] : [],
  );
  const recent = page.recent.map((game, index): Column<SeasonLine> => ({
    heading: t("seasons.game_number", { number: game.number }),
    title: `${game.name} · ${dateAndTime(game.played_at)}`,
    fit: "figure",
    cell: (line) => <Score score={line.recent[index] ?? null} hasFractions={page.has_fractions} />,
  }));
  return (
    <div className={styles.standings}>
      <Hint>
        {progressText(page, locale)} · {t("seasons.standings_hint")}
      </Hint>
      {pots.map(({ currency, collected, spent, left }) => (
        <p key={currency}>
          <b>{t("league.pot")}</b>{" "}
          {t("league.pot_summary", {
            left: money(left, currency),
            collected: money(collected, currency),
            spent: money(spent, currency),
          })}
        </p>
      ))}
      {unscoredTexts(page, locale).map((text, index) => (
        <Refused key={index} text={text} />
      ))}
      <List
        label={t("seasons.tab_standings")}
        rows={page.rows}
        keyOf={({ person }) => person.id}
        columns={[
          { heading: t("sng.rank"), fit: "figure", cell: ({ standing }) => number(standing.rank) },
          ...(page.games > 1 ? [movement] : []),
          {
            heading: t("desk.player"),
            fit: "main",
            cell: ({ person }) => <RowButton onClick={() => open(person)}>{person.name}</RowButton>,
          },
          { heading: t("seasons.points"), fit: "figure", cell: total },
          { heading: t("sng.games"), fit: "figure", cell: ({ standing }) => number(standing.games) },
          { heading: t("sng.wins"), fit: "figure", cell: ({ standing }) => number(standing.wins) },
          ...used,
          ...recent,
        ]}
      />
      {pager}
      {opened && (
        <ScoresDialog season={season} person={opened} hasFractions={page.has_fractions} onClose={() => open(null)} />
      )}
    </div>
  );
}
