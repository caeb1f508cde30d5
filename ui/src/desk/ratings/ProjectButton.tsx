import { Projector as ProjectorIcon } from "lucide-react";
import { useEffect, useRef } from "react";
import { commands } from "../../bindings";
import type { Projector } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useDesk } from "../shell/context";
import { Button } from "../widgets/Button";

/** One click puts the leaderboard on the only projector, or opens one. Otherwise there is a choice to make. */
export function ProjectButton({ onChoose }: { onChoose: () => void }) {
  const { t } = useLocale();
  const { frame, attempt, report } = useDesk();
  const { projectors } = frame;
  const [first] = projectors;
  const isShown = projectors.some((it) => it.shows_leaderboard);

  // A new projector can be told what to show only once it is in the frame.
  const opening = useRef(false);
  useEffect(() => {
    if (!opening.current || !first) return;
    opening.current = false;
    showOn(first).catch(report);
  }, [first, report]);

  function project() {
    opening.current = !first;
    if (!first) void attempt(() => commands.openProjector(null));
    else if (projectors.length === 1 && !isShown) void attempt(() => showOn(first));
    else onChoose();
  }

  return (
    <Button tone="quiet" icon={ProjectorIcon} onClick={project}>
      {isShown ? t("desk.projectors_open", { count: projectors.length }) : t("desk.projector")}
    </Button>
  );
}

function showOn(projector: Projector) {
  return commands.setProjector({ ...projector, shows_leaderboard: true });
}
