import type { PokerPane, Scene } from "../bindings";
import { Announcer } from "./announcements/Announcer";
import { Cancelled } from "./cancelled/Cancelled";
import { ClockScene } from "./clock/ClockScene";
import { Field } from "./clock/Field";
import { usePhase } from "./clock/phase";
import { Offers } from "./deal/Offers";
import { Foot } from "./foot/Foot";
import { Header } from "./header/Header";
import { PaneFrame } from "./PaneFrame";
import { Podium } from "./podium/Podium";
import { isOver, sceneToShow } from "./scene";
import { SeatDraw } from "./seats/SeatDraw";
import { SitAndGo } from "./sng/SitAndGo";
import { Waiting } from "./waiting/Waiting";

interface Props {
  pane: PokerPane;
  edition: number;
  showsSeats: boolean;
}

/** One poker game on a projector. */
export function PaneView({ pane, edition, showsSeats }: Props) {
  const sng = pane.room.sit_and_go;
  // A Sit & Go always shows its four seats, and a list must not hide its reel.
  const scene = sceneToShow(pane.room, showsSeats && !sng, pane.room.floor.is_clock_only);
  const showing = { pane, scene, edition };
  return (
    <PaneFrame scene={scene} phase={usePhase(pane)}>
      {(narrow) =>
        sng ? (
          <SitAndGo pane={pane} sng={sng} narrow={narrow} />
        ) : (
          <>
            <Header pane={pane}>{!isOver(pane.room) && <Announcer pane={pane} />}</Header>
            <Stage {...showing} narrow={narrow} />
            {!isOver(pane.room) && <Foot pane={pane} scene={scene} narrow={narrow} />}
          </>
        )
      }
    </PaneFrame>
  );
}

interface Showing {
  pane: PokerPane;
  scene: Scene;
  edition: number;
  narrow: boolean;
}

function Stage({ pane, scene, edition, narrow }: Showing) {
  if (pane.proposal) return <Offers pane={pane} proposal={pane.proposal} narrow={narrow} />;
  switch (scene) {
    case "waiting":
      return <Waiting pane={pane} edition={edition} />;
    case "seat_draw":
      return <SeatDraw pane={pane} edition={edition} />;
    case "clock":
    case "break":
    case "paused":
    case "final_table":
      return (
        <ClockScene pane={pane}>
          <Field pane={pane} />
        </ClockScene>
      );
    case "podium":
      return <Podium room={pane.room} narrow={narrow} />;
    case "cancelled":
      return <Cancelled room={pane.room} />;
    case "roulette":
      return null;
  }
}
