import type { ReelFace, PokerPane, SngPlayer, SngView } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { ReelSymbol } from "../../../kit/reel/ReelSymbol";
import { ClockScene } from "../../clock/ClockScene";
import { Side } from "../../clock/Side";
import { AverageStack } from "../../parts/figures";
import { Fit } from "../../parts/Fit";
import { Label } from "../../parts/Label";
import { SeatCard } from "../SeatCard";
import styles from "./Play.module.css";
import { Bank, Turn } from "./TimeBank";

/** The clock, with the multiplier beside it and the four seats beneath. */
export function Play({ pane, sng }: { pane: PokerPane; sng: SngView }) {
  const { t } = useLocale();
  const { room, ahead } = pane;
  const tagOf = ({ finish, away, has_first_button }: SngPlayer) => {
    if (finish) return t("projector_sng.out");
    if (away) return t("projector_sng.away");
    return has_first_button ? t("projector_sng.first_button") : undefined;
  };
  return (
    <>
      <ClockScene pane={pane}>
        <Side of="field">
          {sng.drawn && <Multiplier face={sng.drawn} />}
          <AverageStack room={room} />
        </Side>
      </ClockScene>
      <ol className={styles.seats}>
        {sng.players.map((player) => {
          const turn = sng.turn?.seat === player.seat ? sng.turn : null;
          return (
            <SeatCard
              key={player.player.id}
              player={player}
              badge={player.seat}
              tag={tagOf(player)}
              lit={turn !== null}
            >
              {turn ? <Turn turn={turn} ahead={ahead} /> : sng.has_time_bank && <Bank player={player} />}
            </SeatCard>
          );
        })}
      </ol>
    </>
  );
}

function Multiplier({ face }: { face: ReelFace }) {
  const { t, multiplier } = useLocale();
  return (
    <div>
      <Label>{t("projector_sng.multiplier")}</Label>
      <div className={styles.face}>
        <ReelSymbol symbol={face.symbol} size="1em" />
        <Fit testId="multiplier">{multiplier(face.multiplier)}</Fit>
      </div>
    </div>
  );
}
