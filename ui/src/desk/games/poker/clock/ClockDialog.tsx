import { useState } from "react";
import type { ScheduledPeriod } from "../../../../bindings";
import { nameOf } from "../../../../kit/poker/levels";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { coreNow, timeLeft } from "../../../../kit/time";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { Dialog } from "../../../widgets/Dialog";
import { Field } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { usePoker } from "../context";
import styles from "./clock.module.css";

/** Sets the time left, or steps to any level. */
export function ClockDialog({ onClose }: { onClose: () => void }) {
  const { t, blinds } = useLocale();
  const { game, room, playAndClose } = usePoker();
  const left = () => timeLeft(room.clock.left, coreNow(game.ahead));
  const [minutes, setMinutes] = useState(() => Math.floor(left() / 60_000));
  const [seconds, setSeconds] = useState(0);
  const schedule = useClubQuery(queries.schedule(game.id));
  const setTime = () =>
    playAndClose({ op: "adjust_time", by_ms: Math.round((minutes * 60 + seconds) * 1000 - left()) });

  const step = ({ level, period }: ScheduledPeriod, row: number) => (
    <button
      key={row}
      type="button"
      aria-current={row === room.clock.period}
      onClick={() => playAndClose({ op: "go_to_period", period: row })}
    >
      <strong>{level === null ? (nameOf(period) ?? t("common.break")) : t("common.level", { level })}</strong>
      {period.kind === "level"
        ? [period.game, blinds(period)].filter(Boolean).join(" · ")
        : t("common.minutes", { minutes: period.minutes })}
    </button>
  );
  return (
    <Dialog title={t("desk.set_clock")} onClose={onClose} onSubmit={setTime}>
      <div className={styles.setTime}>
        <Field label={t("desk.minutes_left")}>
          <NumberInput
            data-autofocus
            value={minutes}
            onChange={setMinutes}
            onFocus={(event) => event.target.select()}
          />
        </Field>
        <Field label={t("desk.seconds_left")}>
          <NumberInput value={seconds} onChange={setSeconds} />
        </Field>
        <Button type="submit" tone="primary">
          {t("desk.set_time")}
        </Button>
      </div>
      <h3>{t("desk.go_to_level")}</h3>
      <div className={styles.steps}>{schedule?.map(step)}</div>
    </Dialog>
  );
}
