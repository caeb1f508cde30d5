import { Projector as ProjectorIcon } from "lucide-react";
import { useEffect, useRef } from "react";
import { commands } from "../../../bindings";
import type { Projector } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Button } from "../../widgets/Button";

interface Props {
  /** The change to a projector's settings that shows the pane. */
  pane: Partial<Projector>;
  isOn: (projector: Projector) => boolean;
  onChoose: () => void;
}

/** One click puts a pane on the only projector, or opens one. With several, it opens the projectors' dialog. */
export function ProjectButton({ pane, isOn, onChoose }: Props) {
  const { t } = useLocale();
  const { frame, attempt, report } = useDesk();
  const { projectors } = frame;
  const [first] = projectors;
  const everyScreen = [...projectors, ...frame.screens.map(({ screen }) => screen.shows)];
  const isShown = everyScreen.some(isOn);

  // A new projector can be told what to show only once it is in the frame.
  const opening = useRef(false);
  useEffect(() => {
    if (!opening.current || !first) return;
    opening.current = false;
    commands.setProjector({ ...first, shows_leaderboard: false, ...pane }).catch(report);
  }, [first, pane, report]);

  function project() {
    if (frame.screens.length > 0 || frame.device !== null) {
      onChoose();
      return;
    }
    opening.current = !first;
    if (!first) void attempt(() => commands.openProjector(null));
    else if (projectors.length === 1 && !isShown) void attempt(() => commands.setProjector({ ...first, ...pane }));
    else onChoose();
  }

  return (
    <Button tone="quiet" icon={ProjectorIcon} onClick={project}>
      {isShown ? t("desk.projectors_open", { count: everyScreen.length }) : t("desk.projector")}
    </Button>
  );
}
