import { Ban, Timer } from "lucide-react";
import type { CalledClock as Call, Span } from "../../bindings";
import { stageOf } from "../../kit/poker/calledClock";
import { useLocale } from "../../kit/locale";
import { useNow } from "../../kit/time";
import { Fit } from "../parts/Fit";
import { Band } from "./Band";
import styles from "./Bands.module.css";

/** A player's time to act, then the count, then the dead hand. */
export function CalledClock({ call, ahead }: { call: Call; ahead: Span }) {
  const { t, table } = useLocale();
  const { stage, seconds } = stageOf(call, useNow(ahead, call.until));
  const where = call.table === null ? [] : [table(call.table)];
  return (
    <Band
      Icon={stage === "dead" ? Ban : Timer}
      tone={stage === "thinking" ? "inverse" : "alarm"}
      label={[t("projector_tournament.clock_called"), ...where].join(" · ")}
      aside={stage !== "dead" && <Fit className={styles.seconds}>{seconds}</Fit>}
      testId="called-clock"
    >
      <Fit>{t(`projector_tournament.call_${stage}`)}</Fit>
    </Band>
  );
}
