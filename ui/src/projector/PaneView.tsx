import type { PokerPane, Scene } from "../bindings";
import { Announcer } from "./announcements/Announcer";
import { Cancelled } from "./cancelled/Cancelled";
import { ClockScene } from "./clock/ClockScene";
import { Field } from "./clock/Field";
import { usePhase } from "./clock/phase";
import { StackRange } from "./clock/StackRange";
import { DealMade } from "./deal/DealMade";
import { Offers } from "./deal/Offers";
import { Finalists } from "./finalists/Finalists";
import { HeadsUp } from "./finalists/HeadsUp";
import { Header } from "./header/Header";
import { Moves } from "./moves/Moves";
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

/** One game as the room sees it. */
export function PaneView({ pane, edition, showsSeats }: Props) {
  const sng = pane.room.sit_and_go;
  // A Sit & Go always shows its four seats, and a list must not hide its reel.
  const scene = sceneToShow(pane.room, showsSeats && !sng);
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
            <Foot {...showing} narrow={narrow} />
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

/** The lower third, which goes to whatever matters most. */
function Foot({ pane: { room, proposal }, scene, narrow }: Showing) {
  if (isOver(room)) return null;
  if (room.moves.length > 0) return <Moves room={room} narrow={narrow} />;
  if (scene === "seat_draw" || proposal) return null;
  if (room.floor.deal) return <DealMade deal={room.floor.deal} currency={room.currency} narrow={narrow} />;
  if (room.status === "heads_up") return <HeadsUp finalists={room.finalists} />;
  if (room.status === "final_table") return <Finalists finalists={room.finalists} narrow={narrow} />;
  return <StackRange room={room} />;
}
