import { Check } from "lucide-react";
import { useLocale } from "../../../kit/locale";
import { Button } from "../../widgets/Button";
import { HostScreen } from "../common/FullScreen";
import { HeadButtons } from "../tournament/clock-only/HeadCount";
import { FloorTools } from "../tournament/floor/FloorTools";
import { PlayPause } from "./clock/ClockPanel";
import { useGame } from "./context";
import { SearchBox } from "./player/SearchBox";
import { RoomPane } from "./ProjectorPane";

export function HostClock({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  const { room, isOver, play } = useGame();
  const tools = (
    <>
      {room.floor.is_clock_only ? <HeadButtons /> : <SearchBox />}
      {!isOver && <PlayPause />}
      {room.pending_moves > 0 && (
        <Button icon={Check} onClick={() => void play({ op: "confirm_moves" })}>
          {t("desk.confirm_moves", { count: room.pending_moves })}
        </Button>
      )}
      <FloorTools />
    </>
  );
  return (
    <HostScreen tools={tools} onLeave={onLeave}>
      <RoomPane />
    </HostScreen>
  );
}
