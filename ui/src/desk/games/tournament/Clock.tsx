import { Play, Shuffle } from "lucide-react";
import { useLocale } from "../../../kit/locale";
import { computerTime } from "../../../kit/time";
import { Button } from "../../widgets/Button";
import { Hint } from "../../widgets/Text";
import { ClockControls, PlayPause, StartControls } from "../poker/clock/ClockControls";
import { ClockPanel } from "../poker/clock/ClockPanel";
import { Outcome } from "../poker/clock/Outcome";
import { useTournament } from "./context";
import { CalledClock } from "./floor/CalledClock";
import { HandForHand } from "./floor/HandForHand";

export function Clock() {
  const { room, started, isOver } = useTournament();
  const { hand_for_hand: hand, called_clock: call, is_clock_only, day } = room.floor;
  if (isOver) return <Outcome hasNames={!is_clock_only} />;
  return (
    <ClockPanel isHeldByPlay={hand !== null || Boolean(day?.bagged)}>
      {day?.bagged ? (
        <NextDay number={day.number + 1} isDrawn={day.bagged.is_redrawn} />
      ) : hand !== null ? (
        <HandForHand hand={hand} />
      ) : started ? (
        <ClockControls />
      ) : (
        <Starting />
      )}
      {call && <CalledClock call={call} />}
    </ClockPanel>
  );
}

function NextDay({ number, isDrawn }: { number: number; isDrawn: boolean }) {
  const { t } = useLocale();
  const { play } = useTournament();
  return (
    <StartControls>
      {!isDrawn && (
        <Button tone="primary" icon={Shuffle} onClick={() => void play({ op: "draw_seats" })}>
          {t("desk.draw_seats")}
        </Button>
      )}
      <Button tone={isDrawn ? "primary" : "plain"} icon={Play} onClick={() => void play({ op: "start" })}>
        {t("festival.start_day", { day: number })}
      </Button>
    </StartControls>
  );
}

function Starting() {
  const { t, dateAndTime } = useLocale();
  const { game, room, play } = useTournament();
  const { start } = room;
  return (
    <>
      <StartControls>
        {room.status === "registering" && !room.floor.is_clock_only && (
          <Button
            tone="primary"
            icon={Shuffle}
            disabled={game.desk.cannot_start !== null}
            onClick={() => void play({ op: "draw_seats" })}
          >
            {t("desk.draw_seats")}
          </Button>
        )}
        <PlayPause />
      </StartControls>
      {start.kind === "at_count" && <Hint>{t("desk.starts_at_count", { count: start.players })}</Hint>}
      {start.kind === "at_time" && (
        <Hint>{t("desk.starts_at_time", { time: dateAndTime(computerTime(start.at, game.ahead)) })}</Hint>
      )}
    </>
  );
}
