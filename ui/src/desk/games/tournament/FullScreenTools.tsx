import { Check } from "lucide-react";
import { useLocale } from "../../../kit/locale";
import { Button } from "../../widgets/Button";
import { PlayPause } from "../poker/clock/ClockControls";
import { HeadButtons } from "./clock-only/HeadCount";
import { useTournament } from "./context";
import { FloorTools } from "./floor/FloorTools";
import { NextHand } from "./floor/HandForHand";
import { SearchBox } from "./player/SearchBox";

export function FullScreenTools() {
  const { t } = useLocale();
  const { room, isOver, play } = useTournament();
  return (
    <>
      {room.floor.is_clock_only ? <HeadButtons /> : <SearchBox />}
      {!isOver && (room.floor.hand_for_hand === null ? <PlayPause /> : <NextHand />)}
      {room.pending_moves > 0 && (
        <Button icon={Check} onClick={() => void play({ op: "confirm_moves" })}>
          {t("desk.confirm_moves", { count: room.pending_moves })}
        </Button>
      )}
      <FloorTools />
    </>
  );
}
