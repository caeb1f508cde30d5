import type { PokerPane, ReelView, SngView } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { celebrationOf } from "../../../kit/reel/symbols";
import { Celebration } from "../../prize-reveal/Celebration";
import { useReducedMotion } from "../../parts/useReducedMotion";
import { Fit } from "../../parts/Fit";
import { Label } from "../../parts/Label";
import { Remaining } from "../../parts/Remaining";
import { SymbolValues } from "../SymbolValues";
import { FaceView } from "./FaceView";
import { Reel } from "./Reel";
import styles from "./Roulette.module.css";

import { Winnings } from "./Winnings";

const PIECES_PER_MULTIPLE = 3;

interface Props {
  pane: PokerPane;
  sng: SngView;
  reel: ReelView;
  narrow: boolean;
}

/** The draw and its celebration, in one place on the screen, so that the cell it stops on grows into the result. */
export function Roulette({ pane: { room, ahead }, sng: { drawn, faces, winnable, players }, reel, narrow }: Props) {
  const { t } = useLocale();
  const still = useReducedMotion();
  const celebration = drawn ? celebrationOf(drawn.symbol) : "prize";
  return (
    <div className={styles.scene}>
      <div className={styles.show}>
        {drawn && (
          <Celebration
            symbol={drawn.symbol}
            pieces={Math.round((PIECES_PER_MULTIPLE * drawn.multiplier) / 100)}
            title={celebration === "prize" ? null : t(`projector_sng.${celebration}`)}
            since={reel.stops}
            ahead={ahead}
          >
            <FaceView face={drawn} testId="multiplier" />
          </Celebration>
        )}
        {!drawn && !still && <Reel reel={reel} faces={faces} ahead={ahead} upright={narrow} />}
        {!drawn && still && (
          <div className={styles.still}>
            <SymbolValues symbols={winnable.symbols} />
            <Remaining className={styles.countdown} countdown={{ kind: "running", until: reel.stops }} ahead={ahead} />
          </div>
        )}
      </div>
      <div className={styles.foot}>
        {drawn ? (
          <Winnings room={room} />
        ) : (
          <>
            <Label className={styles.drawing}>{t("projector_sng.drawing")}</Label>
            <div className={styles.players}>
              {players.map(({ player }) => (
                <Fit key={player.id} wraps>
                  {player.name}
                </Fit>
              ))}
            </div>
          </>
        )}
      </div>
    </div>
  );
}
