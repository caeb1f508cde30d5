import type { PokerPane, SngView } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Cancelled } from "../cancelled/Cancelled";
import { Banner } from "../header/Banner";
import { Lobby } from "./lobby/Lobby";
import { Play } from "./play/Play";
import { Result } from "./result/Result";
import { Roulette } from "./roulette/Roulette";

interface Props {
  pane: PokerPane;
  sng: SngView;
  narrow: boolean;
}

/** What a Sit & Go puts in its pane. */
export function SitAndGo(props: Props) {
  const { t } = useLocale();
  return (
    <>
      <Banner name={props.pane.name} remark={t(props.sng.rated ? "projector_sng.rated" : "projector_sng.unrated")} />
      <Stage {...props} />
    </>
  );
}

function Stage({ pane, sng, narrow }: Props) {
  switch (pane.room.scene) {
    case "waiting":
      return <Lobby pane={pane} sng={sng} />;
    case "roulette":
      return sng.reel && <Roulette pane={pane} sng={sng} reel={sng.reel} narrow={narrow} />;
    case "podium":
      return <Result room={pane.room} sng={sng} />;
    case "cancelled":
      return <Cancelled room={pane.room} />;
    default:
      return <Play pane={pane} sng={sng} />;
  }
}
