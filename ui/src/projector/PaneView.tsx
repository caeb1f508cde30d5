import type { Pane, Scene } from "../bindings";
import { classes } from "../kit/classes";
import { Announcer } from "./announcements/Announcer";
import { Cancelled } from "./cancelled/Cancelled";
import { ClockScene } from "./clock/ClockScene";
import { usePhase } from "./clock/phase";
import { StackRange } from "./clock/StackRange";
import { Finalists } from "./finalists/Finalists";
import { HeadsUp } from "./finalists/HeadsUp";
import { Header } from "./header/Header";
import { Moves } from "./moves/Moves";
import styles from "./PaneView.module.css";
import tones from "./parts/tones.module.css";
import { useBox } from "./parts/useBox";
import { Podium } from "./podium/Podium";
import { isOver, sceneToShow } from "./scene";
import { SeatDraw } from "./seats/SeatDraw";
import { Waiting } from "./waiting/Waiting";

/** Below this ratio of width to height, what stood side by side is stacked. */
const NARROW_BELOW = 1.15;

interface Props {
  pane: Pane;
  edition: number;
  showsSeats: boolean;
}

/** One tournament as the room sees it. It fills its parent and takes every size from its own box. */
export function PaneView({ pane, edition, showsSeats }: Props) {
  const [ref, box] = useBox<HTMLElement>();
  const narrow = box !== null && box.width < box.height * NARROW_BELOW;
  const scene = sceneToShow(pane.room, showsSeats);
  const showing = { pane, scene, edition, narrow };
  const phase = usePhase(pane);
  return (
    <section
      ref={ref}
      className={classes(styles.pane, phase === "fresh" && tones.vermilion)}
      data-scene={scene}
      data-phase={phase}
      data-shape={narrow ? "narrow" : "wide"}
    >
      <div className={styles.frame}>
        <Header pane={pane}>{!isOver(pane.room) && <Announcer pane={pane} />}</Header>
        <Stage {...showing} />
        <Foot {...showing} />
      </div>
    </section>
  );
}

interface Showing {
  pane: Pane;
  scene: Scene;
  edition: number;
  narrow: boolean;
}

function Stage({ pane, scene, edition, narrow }: Showing) {
  switch (scene) {
    case "waiting":
      return <Waiting pane={pane} edition={edition} />;
    case "seat_draw":
      return <SeatDraw pane={pane} edition={edition} />;
    case "clock":
    case "break":
    case "paused":
    case "final_table":
      return <ClockScene pane={pane} />;
    case "podium":
      return <Podium room={pane.room} narrow={narrow} />;
    case "cancelled":
      return <Cancelled room={pane.room} />;
  }
}

/** The lower third, which goes to whatever matters most. */
function Foot({ pane: { room }, scene, narrow }: Showing) {
  if (isOver(room)) return null;
  if (room.moves.length > 0) return <Moves room={room} narrow={narrow} />;
  if (scene === "seat_draw") return null;
  if (room.status === "heads_up") return <HeadsUp finalists={room.finalists} />;
  if (room.status === "final_table") return <Finalists finalists={room.finalists} narrow={narrow} />;
  return <StackRange room={room} />;
}
