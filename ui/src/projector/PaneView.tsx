import type { PokerPane, Rotation, Scene } from "../bindings";
import { BrandContext, useBrand } from "../kit/brand";
import { useBrandPicture } from "../kit/usePicture";
import { WithTableNames } from "../kit/poker/WithTableNames";
import { Bags } from "./lists/Bags";
import { UnderClock } from "./lists/UnderClock";
import { EnvelopeOpening } from "./mystery/EnvelopeOpening";
import { TurnPage } from "./rotation/TurnPage";
import { useTurn } from "./rotation/useTurn";
import { fitsOnScreen, Shootout } from "./shootout/Shootout";
import { Announcer } from "./announcements/Announcer";
import { Cancelled } from "./cancelled/Cancelled";
import { ClockScene } from "./clock/ClockScene";
import { Field } from "./clock/Field";
import { usePhase } from "./clock/phase";
import { Offers } from "./deal/Offers";
import { Bands } from "./bands/Bands";
import { Header } from "./header/Header";
import { PaneFrame } from "./PaneFrame";
import { Podium } from "./podium/Podium";
import { isOver, sceneToShow } from "./scene";
import { SeatDraw } from "./seats/SeatDraw";
import { SitAndGo } from "./sit-and-go/SitAndGo";
import { Waiting } from "./waiting/Waiting";

interface Props {
  pane: PokerPane;
  edition: number;
  showsSeats: boolean;
  rotation?: Rotation;
}

/** One poker game on a projector. */
export function PaneView(props: Props) {
  const brand = useBrand();
  const logo = useBrandPicture(props.pane.logo) ?? brand.logo;
  return (
    <BrandContext value={{ ...brand, logo }}>
      <WithTableNames names={props.pane.room.floor.table_names}>
        <Pane {...props} />
      </WithTableNames>
    </BrandContext>
  );
}

const IN_PLAY: Scene[] = ["clock", "paused", "final_table"];

function Pane({ pane, edition, showsSeats, rotation }: Props) {
  const sng = pane.room.sit_and_go;
  // A Sit & Go always shows its four seats, and a list must not hide its reel.
  const scene = sceneToShow(pane.room, showsSeats && !sng, pane.room.floor.is_clock_only);
  const phase = usePhase(pane);
  const turn = useTurn(pane, scene, phase, rotation);
  const { mystery, shootout } = pane.room.floor;
  const showsRound = shootout && IN_PLAY.includes(scene) && !pane.proposal && fitsOnScreen(shootout);

  function stage(narrow: boolean) {
    if (mystery?.reveal) {
      const opening = <EnvelopeOpening pane={pane} mystery={mystery} reveal={mystery.reveal} />;
      return isOver(pane.room) ? opening : <UnderClock pane={pane}>{opening}</UnderClock>;
    }
    if (turn) return <TurnPage pane={pane} edition={edition} {...turn} />;
    if (!showsRound) return <Stage pane={pane} scene={scene} edition={edition} narrow={narrow} />;
    return (
      <UnderClock pane={pane}>
        <Shootout shootout={shootout} />
      </UnderClock>
    );
  }

  const hasList = scene === "seat_draw" || scene === "bags" || Boolean(turn ?? mystery?.reveal ?? showsRound);
  return (
    <PaneFrame scene={scene} phase={mystery?.reveal ? "steady" : phase}>
      {(narrow) =>
        sng ? (
          <SitAndGo pane={pane} sng={sng} narrow={narrow} />
        ) : (
          <>
            <Header pane={pane}>{!isOver(pane.room) && <Announcer pane={pane} />}</Header>
            {stage(narrow)}
            {!isOver(pane.room) && <Bands pane={pane} hasList={hasList} narrow={narrow} />}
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
    case "bags":
      return <Bags room={pane.room} />;
    case "podium":
      return <Podium room={pane.room} narrow={narrow} />;
    case "cancelled":
      return <Cancelled room={pane.room} />;
    case "roulette":
      return null;
  }
}
