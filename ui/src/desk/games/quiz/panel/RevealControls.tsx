import { Megaphone } from "lucide-react";
import { useState } from "react";

import type { CallFrom } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Field, Select } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { useRound } from "../context";
import styles from "./panel.module.css";

const ENDS = ["top", "bottom"] as const;

/** Calls a paper's qualifiers, or a new round's players, out to the room. */
export function RevealControls() {
  const { t } = useLocale();
  const { board, score } = useRound();
  const [from, setFrom] = useState<CallFrom>("top");
  const [band, setBand] = useState(1);
  const { reveal, status } = board;
  if (!reveal || (reveal.to_come === 0 && status !== "completed")) return null;
  const call = (count: number | null) => void score({ op: "reveal", count, from }, "quiet");
  const count = Math.max(1, Math.min(band, reveal.to_come));
  return (
    <section aria-label={t("quiz.reveal")} className={styles.prompt}>
      <h3>{t("quiz.reveal")}</h3>
      <p>{reveal.to_come > 0 ? t("quiz.reveal_to_come", { count: reveal.to_come }) : t("quiz.reveal_done")}</p>
      {reveal.to_come > 0 && (
        <>
          <div className={styles.pair}>
            <Select
              label={t("quiz.reveal_from")}
              value={from}
              options={ENDS.map((end) => [end, t(`quiz.reveal_from_${end}`)])}
              onChange={setFrom}
            />
            <Field label={t("quiz.reveal_band")}>
              <NumberInput value={band} onChange={setBand} />
            </Field>
          </div>
          <Button size="small" tone="primary" icon={Megaphone} onClick={() => call(count)}>
            {t("quiz.reveal_next", { count })}
          </Button>
          <Button size="small" onClick={() => call(null)}>
            {t("quiz.reveal_all")}
          </Button>
        </>
      )}
      {status === "completed" && (
        <Button size="small" onClick={() => void score({ op: "reveal_rest" })}>
          {t("quiz.reveal_rest")}
        </Button>
      )}
    </section>
  );
}
