import { ConciergeBell, Plane, Timer, TimerOff } from "lucide-react";
import { commands } from "../../../../bindings";
import { useDesk } from "../../../shell/context";
import { useLocale } from "../../../../kit/locale";
import { Button, IconButton } from "../../../widgets/Button";
import { useTournament } from "../context";

/** All that the floor shows among a screen's tools. */
export function FloorTools() {
  const { t } = useLocale();
  const { game, room, started, isOver, open, play } = useTournament();
  const isCalled = room.floor.called_clock !== null;
  const { attempt } = useDesk();
  const toEvent = game.event && (
    <Button
      tone="quiet"
      icon={Plane}
      title={game.event[1]}
      onClick={() => void attempt(() => commands.goOnTo(game.event?.[0] ?? game.id))}
    >
      {t("festival.the_event")}
    </Button>
  );
  if (isOver) {
    const hasFlights = game.desk.floor.flights.length > 0;
    return (
      toEvent ??
      (hasFlights && <IconButton icon={Plane} label={t("floor.flights")} onClick={() => open({ kind: "flights" })} />)
    );
  }
  return (
    <>
      {toEvent}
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
