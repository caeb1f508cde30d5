import { ConciergeBell, Timer, TimerOff } from "lucide-react";
import { useLocale } from "../../../../kit/locale";
import { Button, IconButton } from "../../../widgets/Button";
import { useTournament } from "../context";

/** All that the floor shows among a screen's tools. */
export function FloorTools() {
  const { t } = useLocale();
  const { room, started, isOver, open, play } = useTournament();
  const isCalled = room.floor.called_clock !== null;
  if (isOver) return null;
  return (
    <>
      <Button tone="quiet" icon={ConciergeBell} aria-haspopup="dialog" onClick={() => open({ kind: "floor" })}>
        {t("floor.title")}
      </Button>
      {started && (
        <IconButton
          icon={isCalled ? TimerOff : Timer}
          label={t(isCalled ? "floor.stop_call" : "floor.call_clock")}
          onClick={() => void play(isCalled ? { op: "end_call" } : { op: "call_clock", table: null })}
        />
      )}
    </>
  );
}
