import { ConciergeBell, Timer } from "lucide-react";
import { useLocale } from "../../../kit/locale";
import { Button, IconButton } from "../../widgets/Button";
import { useGame } from "../context";
import { onFloor, useHasFloor } from "./useFloor";

/** All that the floor shows in the top bar. */
export function FloorTools() {
  const { t } = useLocale();
  const { started, open, play } = useGame();
  if (!useHasFloor()) return null;
  return (
    <>
      <Button tone="quiet" icon={ConciergeBell} aria-haspopup="dialog" onClick={() => open({ kind: "floor" })}>
        {t("floor.title")}
      </Button>
      {started && (
        <IconButton
          icon={Timer}
          label={t("floor.call_clock")}
          onClick={() => void play(onFloor({ kind: "call_clock", table: null }))}
        />
      )}
    </>
  );
}
