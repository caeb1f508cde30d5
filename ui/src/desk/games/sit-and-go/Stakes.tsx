import { commands } from "../../../bindings";
import type { ReelFace, SngView } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Multiplier } from "../../widgets/Multiplier";
import { Figure, Figures, Gold } from "../../widgets/Text";
import { usePoker } from "../poker/context";
import { RatedChoice } from "./RatedChoice";
import styles from "./sitAndGo.module.css";

/** What is played for: the buy-in, and once the reel has stopped, the pool. */
export function Stakes({ sng }: { sng: SngView }) {
  const { t, number } = useLocale();
  const { room, money } = usePoker();
  if (room.status === "cancelled") return null;
  return (
    <div className={styles.stakes}>
      {sng.drawn && <Pool face={sng.drawn} />}
      <Figures>
        <Figure label={t("settings.buy_in")}>{money(room.buy_in)}</Figure>
        {sng.drawn && <Figure label={t("sng.starting_stack")}>{number(room.starting_chips)}</Figure>}
      </Figures>
      {room.status === "registering" && <RatedSwitch rated={sng.rated} />}
    </div>
  );
}

function Pool({ face }: { face: ReelFace }) {
  const { t, ordinal } = useLocale();
  const { room, isOver, money } = usePoker();
  return (
    <>
      <div className={styles.pool}>
        <Figures>
          <Figure label={t("sng.multiplier")}>
            <Multiplier face={face} />
          </Figure>
          <Figure label={t("desk.prize_pool")}>
            <Gold>{money(room.prize_pool)}</Gold>
          </Figure>
        </Figures>
      </div>
      {!isOver && (
        <Figures>
          {room.payouts.map((prize, index) => (
            <Figure key={index} label={ordinal(index + 1)}>
              <Gold>{money(prize)}</Gold>
            </Figure>
          ))}
        </Figures>
      )}
    </>
  );
}

function RatedSwitch({ rated }: { rated: boolean }) {
  const { attempt } = useDesk();
  const { game, play } = usePoker();
  const change = async (rated: boolean) =>
    play({ op: "change_settings", settings: { ...(await commands.sitAndGoSettings(game.id)), rated } });
  return <RatedChoice rated={rated} onChange={(chosen) => chosen !== rated && void attempt(() => change(chosen))} />;
}
