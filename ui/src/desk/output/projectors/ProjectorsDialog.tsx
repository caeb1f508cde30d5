import { Plus } from "lucide-react";
import { commands } from "../../../bindings";
import type { Monitor, Projector } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useNow } from "../../../kit/time";
import { IS_REMOTE } from "../../../kit/transport";
import { useQueryAt } from "../../../kit/useQueryAt";
import { useDesk } from "../../shell/context";
import { OnMainDesk } from "../../shell/OnMainDesk";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { Select } from "../../widgets/Field";
import { Hint, Toolbar } from "../../widgets/Text";
import { ContentFields } from "./ContentFields";
import styles from "./ProjectorsDialog.module.css";
import { ScreenCard } from "./ScreenCard";

export function ProjectorsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { frame, attempt } = useDesk();
  // Asked again each second, so that a cable plugged in now shows up.
  const monitors = useQueryAt(IS_REMOTE ? null : queries.monitors(), Math.floor(useNow(0) / 1000)).value ?? [];
  return (
    <Dialog title={t("desk.projectors")} onClose={onClose}>
      {frame.projectors.map((projector) => (
        <ProjectorCard key={projector.id} projector={projector} monitors={monitors} />
      ))}
      {frame.screens.map((line) => (
        <ScreenCard key={line.screen.shows.id} line={line} />
      ))}
      {IS_REMOTE && frame.projectors.length + frame.screens.length === 0 && <Hint>{t("sharing.no_screens")}</Hint>}
      <OnMainDesk>
        {frame.screen_may_sleep && <Hint>{t("desk.screen_may_sleep")}</Hint>}
        <DialogActions>
          <Button icon={Plus} onClick={() => void attempt(() => commands.openProjector(frame.game?.id ?? null))}>
            {t("desk.open_projector")}
          </Button>
        </DialogActions>
      </OnMainDesk>
    </Dialog>
  );
}

function ProjectorCard({ projector, monitors }: { projector: Projector; monitors: Monitor[] }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const change = (change: Partial<Projector>) => void attempt(() => commands.setProjector({ ...projector, ...change }));
  const places = monitors.map(({ id, name, width, height, has_desk }, index) => {
    const label = t("desk.monitor", { number: index + 1, name, size: `${width}×${height}` });
    return { id, label, usable: !has_desk || id === projector.monitor };
  });
  const usable = places.filter((place) => place.usable);
  const close = (
    <OnMainDesk>
      <Button size="small" onClick={() => void attempt(() => commands.closeProjector(projector.id))}>
        {t("desk.close_projector")}
      </Button>
    </OnMainDesk>
  );
  return (
    <section className={styles.projector}>
      <Toolbar end={close}>
        <h3>{t("desk.projector_number", { number: projector.id })}</h3>
      </Toolbar>
      <OnMainDesk>
        <Select
          label={t("desk.projector_place")}
          value={usable.find(({ id }) => id === projector.monitor)?.id ?? ""}
          options={[["", t("desk.in_a_window")], ...usable.map(({ id, label }) => [id, label] as const)]}
          onChange={(monitor) => change({ monitor: monitor || null })}
        />
      </OnMainDesk>
      <ContentFields projector={projector} change={change} />
    </section>
  );
}
