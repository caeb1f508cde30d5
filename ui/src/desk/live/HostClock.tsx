import { Check, Minimize } from "lucide-react";
import { useState } from "react";
import { useLocale } from "../../kit/locale";
import { KeysDialog } from "../dialogs/KeysDialog";
import { useShortcuts } from "../shell/keys";
import { Button } from "../widgets/Button";
import { PlayPause } from "./clock/ClockPanel";
import { useGame } from "./context";
import styles from "./Game.module.css";
import { RoomPane } from "./RoomPane";
import { SearchBox } from "./search/SearchBox";

/** For a host with one screen: the room's clock, which still takes the desk's keys. */
export function HostClock({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  const { room, isOver, play } = useGame();
  const [showsKeys, setShowsKeys] = useState(false);
  useShortcuts({ help: () => setShowsKeys(true) });
  return (
    <main className={styles.host}>
      <RoomPane />
      <div className={styles.hostTools}>
        <SearchBox />
        {!isOver && <PlayPause />}
        {room.pending_moves > 0 && (
          <Button icon={Check} onClick={() => void play({ op: "confirm_moves" })}>
            {t("desk.confirm_moves", { count: room.pending_moves })}
          </Button>
        )}
        <Button icon={Minimize} onClick={onLeave}>
          {t("desk.leave_full_screen")} <kbd>Esc</kbd>
        </Button>
      </div>
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </main>
  );
}
