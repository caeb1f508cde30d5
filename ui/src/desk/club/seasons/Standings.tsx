import { useState } from "react";
import type { Person, SeasonId, SeasonLine } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Movement } from "../../../kit/Movement";
import { queries } from "../../../kit/queries";
import { progressText } from "../../../kit/season";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Button } from "../../widgets/Button";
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
  const { t, number, dateAndTime } = locale;
  const { page, pager } = usePagedQuery((slice) => queries.seasonPage(season, slice), 50);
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
    cell: ({ standing }) => <Movement ranks={standing.movement} />,
  };
  const total = ({ standing }: SeasonLine) => {
    const points = locale.points(standing.points, page.has_fractions);
    return standing.rank === 1 ? <Gold>{points}</Gold> : <b>{points}</b>;
  };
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
