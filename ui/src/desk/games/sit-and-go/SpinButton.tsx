import { FastForward, Sparkles } from "lucide-react";
import { useLocale } from "../../../kit/locale";
import { Button } from "../../widgets/Button";
import { Keys } from "../../widgets/Keys";
import { usePoker } from "../poker/context";

/** Starts the game with the reel, and then skips it. */
export function SpinButton() {
  const { t } = useLocale();
  const { game, room, play } = usePoker();
  return room.sit_and_go?.reel ? (
    <Button icon={FastForward} onClick={() => void play({ op: "skip_reel" })}>
      {t("sng.skip")} <Keys pressed="Space" />
    </Button>
  ) : (
    <Button
      tone="primary"
      size="large"
      icon={Sparkles}

      disabled={game.desk.cannot_start !== null}
      onClick={() => void play({ op: "spin" })}
    >
      {t("sng.spin")}
    </Button>
  );
}
