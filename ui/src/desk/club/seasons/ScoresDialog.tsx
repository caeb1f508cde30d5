import { commands } from "../../../bindings";
import type { Person, ScoredGame, SeasonId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Dialog } from "../../widgets/Dialog";
import { List, RowButton } from "../../widgets/List";
import type { Column } from "../../widgets/List";
import { Hint } from "../../widgets/Text";
import { Adjustments } from "./Adjustments";
import { Score } from "./Score";

/** In hundredths. */
const USUAL_WEIGHT = 100;

interface Props {
  season: SeasonId;
  person: Person;
  hasFractions: boolean;
  onClose: () => void;
}

/** A player's every game of the season. A game's name opens it, which is the way to a correction. */
export function ScoresDialog({ season, person, hasFractions, onClose }: Props) {
  const { t, number, money, points, place, dateAndTime } = useLocale();
  const { attempt } = useDesk();
  const { page, pager } = usePagedQuery((slice) => queries.seasonScores(season, person.id, slice), 50);

  // What a formula can read of the player. A column is left out if it would be empty.
  const facts = (
    [
      ["spent", "league.spent", money],
      ["rebuys", "cash.rebuys", number],
      ["add_ons", "cash.add_ons", number],
      ["knockouts", "league.knockouts_short", number],
      ["winnings", "league.winnings", money],
    ] as const
  )
    .filter(([fact]) => page?.rows.some(({ score }) => score.facts[fact] !== 0))
    .map(([fact, heading, write]): Column<ScoredGame> => ({
      heading: t(heading),
      fit: "figure",
      cell: ({ score, night }) => score.facts[fact] !== 0 && write(score.facts[fact], night.currency),
    }));

  function about({ game, night: { players, buy_in, pool, currency } }: ScoredGame): string {
    const night =
      pool > 0 || buy_in > 0
        ? t("league.night_facts", { players, buy_in: money(buy_in, currency), pool: money(pool, currency) })
        : t("floor.people", { count: players });
    return `${dateAndTime(game.played_at)} · ${night}`;
  }

  const total = ({ game, score }: ScoredGame) => (
    <>
      <Score score={score} hasFractions={hasFractions} />
      {game.weight !== USUAL_WEIGHT && (
        <Hint>
          {t("league.how_scored", { points: points(score.unweighted, false), weight: points(game.weight, false) })}
        </Hint>
      )}
    </>
  );
  return (
    <Dialog wide title={person.name} subtitle={t("seasons.scores_text")} onClose={onClose}>
      <List
        label={t("seasons.scores")}
        rows={page?.rows ?? []}
        keyOf={({ game }) => game.id}
        columns={[
          { heading: "", cell: ({ game }) => t("seasons.game_number", { number: game.number }) },
          {
            heading: t("seasons.game"),
            fit: "main",
            cell: (scored) => (
              <>
                <RowButton onClick={() => void attempt(() => commands.showGame(scored.game.id))}>
                  {scored.game.name}
                </RowButton>
                <Hint>{about(scored)}</Hint>
                {scored.game.unscored && (
                  <Hint>
                    {t("league.unscored", {
                      name: scored.game.name,
                      why: t(`league.no_value_${scored.game.unscored}`),
                    })}
                  </Hint>
                )}
              </>
            ),
          },
          { heading: t("desk.place"), fit: "figure", cell: ({ score }) => place(score) },
          ...facts,
          { heading: t("seasons.points"), fit: "figure", cell: total },
        ]}
      />
      {pager}
      <Adjustments season={season} person={person} />
    </Dialog>
  );
}
