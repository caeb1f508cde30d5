import { useState } from "react";
import { commands } from "../../../bindings";
import type { SeasonGame, SeasonId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Button } from "../../widgets/Button";
import { Empty } from "../../widgets/Empty";
import { Choice } from "../../widgets/Field";
import { List } from "../../widgets/List";
import { NumberInput } from "../../widgets/NumberInput";
import { Switch } from "../../widgets/Switch";
import { Badge, Toolbar } from "../../widgets/Text";
import { ImportNightsButton } from "../imports/ImportButton";
import styles from "./seasons.module.css";

const nameOf = ({ contest, name }: SeasonGame) => (contest === null ? name : `${contest} · ${name}`);

/** The club's games, each in the season or out of it. */
export function Games({ season }: { season: SeasonId }) {
  const { t, dateAndTime } = useLocale();
  const { attempt, notify } = useDesk();
  const [shown, show] = useState<"all" | "taken">("all");
  const { page, pager } = usePagedQuery((slice) => queries.seasonGames(season, shown === "all", slice), 50);
  if (!page) return null;

  function take(games: SeasonGame[], isTaken: boolean) {
    const ids = games.map(({ id }) => id);
    return attempt(() => commands.setInSeason(season, ids, isTaken));
  }
  const others = page.rows.filter((game) => !game.is_taken);
  async function takeOthers() {
    if (!(await take(others, true))) return;
    const action = { label: t("desk.undo"), run: () => void take(others, false) };
    notify({ tone: "done", text: t("seasons.added", { count: others.length }), action });
  }

  return (
    <>
      <div className={styles.filter}>
        <Choice
          label={t("seasons.show")}
          value={shown}
          options={(["all", "taken"] as const).map((it) => [it, t(`seasons.show_${it}`)])}
          onChange={show}
        />
        <Toolbar>
          <ImportNightsButton />
          {others.length > 1 && (
            <Button onClick={() => void takeOthers()}>{t("seasons.add_all", { count: others.length })}</Button>
          )}
        </Toolbar>
      </div>
      {page.total === 0 ? (
        <Empty title={t("seasons.no_games")} text={t(`seasons.no_games_${shown}`)} />
      ) : (
        <List
          label={t("seasons.tab_games")}
          rows={page.rows}
          keyOf={({ id }) => id}
          columns={[
            {
              heading: "",
              cell: (game) => (
                <div className={styles.membership}>
                  <Switch
                    on={game.is_taken}
                    aria-label={t(game.is_taken ? "seasons.game_taken" : "seasons.add_game", { name: nameOf(game) })}
                    onClick={() => void take([game], !game.is_taken)}
                  >
                    {t(game.is_taken ? "seasons.taken" : "seasons.add")}
                  </Switch>
                </div>
              ),
            },
            { heading: t("seasons.game"), fit: "main", cell: (game) => <b>{nameOf(game)}</b> },
            { heading: "", cell: ({ state }) => state !== "completed" && <Badge>{t(`seasons.state_${state}`)}</Badge> },
            {
              heading: t("league.weight"),
              fit: "figure",
              cell: (game) => game.is_taken && <WeightInput key={game.weight} season={season} game={game} />,
            },
            { heading: t("seasons.date"), cell: (game) => dateAndTime(game.played_at) },
          ]}
        />
      )}
      {pager}
    </>
  );
}

/** It applies as the field is left. */
function WeightInput({ season, game }: { season: SeasonId; game: SeasonGame }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const [weight, setWeight] = useState(game.weight);

  async function apply() {
    if (weight !== game.weight && !(await attempt(() => commands.setWeight(season, game.id, weight))))
      setWeight(game.weight);
  }

  return (
    <span onBlur={() => void apply()} onKeyDown={({ key }) => key === "Enter" && void apply()}>
      <NumberInput
        className={styles.weight}
        aria-label={t("league.weight_of", { name: nameOf(game) })}
        decimals={2}
        value={weight}
        onChange={setWeight}
      />
    </span>
  );
}
