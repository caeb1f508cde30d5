import type { GameId, Projector } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { useClubQuery } from "../../shell/useClubQuery";
import { Choice } from "../../widgets/Field";
import { ButtonGroup, Switch } from "../../widgets/Switch";
import { RotationFields } from "./RotationFields";

const MOST_PANES = 4;

interface Props {
  projector: Projector;
  /** A stream's band has room for games and nothing else. */
  onlyGames?: boolean;
  change: (change: Partial<Projector>) => void;
}

/** What a projector or a screen shows. */
export function ContentFields({ projector, onlyGames, change }: Props) {
  const { t } = useLocale();
  const { game, live_games, is_sharing } = useDesk().frame;
  const seasons = useClubQuery(queries.seasons());
  const offered = game ? [game, ...live_games.filter(({ id }) => id !== game.id)] : live_games;

  /** A game that is over and not open here has no button, so any choice takes it off. */
  function toggle(id: GameId) {
    const others = projector.games.filter((shown) => shown !== id && offered.some((it) => it.id === shown));
    change({ games: projector.games.includes(id) ? others : [...others, id].slice(-MOST_PANES) });
  }

  return (
    <>
      <ButtonGroup label={t("desk.projector_games")}>
        {offered.map(({ id, name }) => (
          <Switch key={id} on={projector.games.includes(id)} onClick={() => toggle(id)}>
            {name}
          </Switch>
        ))}
        {!onlyGames && (
          <Switch
            on={projector.shows_leaderboard}
            onClick={() => change({ shows_leaderboard: !projector.shows_leaderboard })}
          >
            {t("sng.leaderboard")}
          </Switch>
        )}
        {!onlyGames &&
          seasons?.map(({ id, settings }) => (
            <Switch
              key={id}
              on={projector.season === id}
              onClick={() => change({ season: projector.season === id ? null : id })}
            >
              {settings.name}
            </Switch>
          ))}
      </ButtonGroup>
      {!onlyGames && (
        <Choice
          label={t("desk.projector_scene")}
          value={projector.shows_seats ? "seats" : "play"}
          options={(["play", "seats"] as const).map((it) => [it, t(`desk.scene_${it}`)])}
          onChange={(scene) => change({ shows_seats: scene === "seats" })}
        />
      )}
      {!onlyGames && projector.games.length > 0 && !projector.shows_seats && (
        <RotationFields rotation={projector.rotation} onChange={(rotation) => change({ rotation })} />
      )}
      {!onlyGames && is_sharing && (
        <Choice
          label={t("sharing.players_code")}
          value={projector.players_code ?? "outside_play"}
          options={(["outside_play", "always", "never"] as const).map((it) => [it, t(`sharing.code_${it}`)])}
          onChange={(players_code) => change({ players_code })}
        />
      )}
    </>
  );
}
