import { Plus } from "lucide-react";
import { commands } from "../../../bindings";
import type { GameId, Monitor, Projector } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useNow } from "../../../kit/time";
import { useQueryAt } from "../../../kit/useQueryAt";
import { useDesk } from "../../shell/context";
import { useClubQuery } from "../../shell/useClubQuery";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { Choice, Select } from "../../widgets/Field";
import { ButtonGroup, Switch } from "../../widgets/Switch";
import { Hint, Toolbar } from "../../widgets/Text";
import styles from "./ProjectorsDialog.module.css";

const MOST_PANES = 4;

export function ProjectorsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { frame, attempt } = useDesk();
  // Asked again each second, so that a cable plugged in now shows up.
  const monitors = useQueryAt(queries.monitors(), Math.floor(useNow(0) / 1000)).value ?? [];
  return (
    <Dialog title={t("desk.projectors")} onClose={onClose}>
      {frame.projectors.map((projector) => (
        <ProjectorCard key={projector.id} projector={projector} monitors={monitors} />
      ))}
      {frame.screen_may_sleep && <Hint>{t("desk.screen_may_sleep")}</Hint>}
      <DialogActions>
        <Button icon={Plus} onClick={() => void attempt(() => commands.openProjector(frame.game?.id ?? null))}>
          {t("desk.open_projector")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function ProjectorCard({ projector, monitors }: { projector: Projector; monitors: Monitor[] }) {
  const { t } = useLocale();
  const { frame, attempt } = useDesk();
  const { game, live_games } = frame;
  const seasons = useClubQuery(queries.seasons());
  const change = (change: Partial<Projector>) => void attempt(() => commands.setProjector({ ...projector, ...change }));
  const offered = game ? [game, ...live_games.filter(({ id }) => id !== game.id)] : live_games;

  /** A game that is over and not open here has no button, so any choice takes it off. */
  function toggle(id: GameId) {
    const others = projector.games.filter((shown) => shown !== id && offered.some((it) => it.id === shown));
    change({ games: projector.games.includes(id) ? others : [...others, id].slice(-MOST_PANES) });
  }

  const places = monitors.map(({ id, name, width, height, has_desk }, index) => {
    const label = t("desk.monitor", { number: index + 1, name, size: `${width}×${height}` });
    return { id, label, usable: !has_desk || id === projector.monitor };
  });
  const usable = places.filter((place) => place.usable);
  return (
    <section className={styles.projector}>
      <Toolbar
        end={
          <Button size="small" onClick={() => void attempt(() => commands.closeProjector(projector.id))}>
            {t("desk.close_projector")}
          </Button>
        }
      >
        <h3>{t("desk.projector_number", { number: projector.id })}</h3>
      </Toolbar>
      <Select
        label={t("desk.projector_place")}
        value={usable.find(({ id }) => id === projector.monitor)?.id ?? ""}
        options={[["", t("desk.in_a_window")], ...usable.map(({ id, label }) => [id, label] as const)]}
        onChange={(monitor) => change({ monitor: monitor || null })}
      />
      <ButtonGroup label={t("desk.projector_games")}>
        {offered.map(({ id, name }) => (
          <Switch key={id} on={projector.games.includes(id)} onClick={() => toggle(id)}>
            {name}
          </Switch>
        ))}
        <Switch
          on={projector.shows_leaderboard}
          onClick={() => change({ shows_leaderboard: !projector.shows_leaderboard })}
        >
          {t("sng.leaderboard")}
        </Switch>
        {seasons?.map(({ id, settings }) => (
          <Switch
            key={id}
            on={projector.season === id}
            onClick={() => change({ season: projector.season === id ? null : id })}
          >
            {settings.name}
          </Switch>
        ))}
      </ButtonGroup>
      <Choice
        label={t("desk.projector_scene")}
        value={projector.shows_seats ? "seats" : "play"}
        options={(["play", "seats"] as const).map((it) => [it, t(`desk.scene_${it}`)])}
        onChange={(scene) => change({ shows_seats: scene === "seats" })}
      />
    </section>
  );
}
