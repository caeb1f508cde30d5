import { useState } from "react";
import type { StartMode } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { gameTime, MINUTE, computerTime } from "../../../../kit/time";
import { useDesk } from "../../../shell/context";
import { Choice, Field, Fields } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import type { EditorProps } from "./editor";
import { localDate, localTime, parseLocal } from "./localTime";

const HALF_HOUR = 30 * MINUTE;
const MODES = ["by_hand", "at_count", "at_time"] as const;

export function StartFields({ settings, onChange }: EditorProps) {
  const { t } = useLocale();
  const ahead = useDesk().frame.game?.ahead ?? 0;
  const { start } = settings;
  const startAt = (onTheComputer: number) => setStart({ kind: "at_time", at: gameTime(onTheComputer, ahead) });
  const setStart = (start: StartMode) => onChange({ ...settings, start });

  function choose(kind: StartMode["kind"]) {
    if (kind === start.kind) return;
    if (kind === "by_hand") setStart({ kind });
    else if (kind === "at_count") setStart({ kind, players: settings.max_players });
    else startAt(Math.ceil(Date.now() / HALF_HOUR + 0.5) * HALF_HOUR);
  }

  return (
    <>
      <Choice
        label={t("settings.start")}
        value={start.kind}
        options={MODES.map((kind) => [kind, t(`settings.start_${kind}`)])}
        onChange={choose}
      />
      <Fields>
        {start.kind === "at_count" && (
          <Field label={t("settings.start_at_players")}>
            <NumberInput value={start.players} onChange={(players) => setStart({ kind: "at_count", players })} />
          </Field>
        )}
        {start.kind === "at_time" && (
          <Moment at={Math.round(computerTime(start.at, ahead) / MINUTE) * MINUTE} onChange={startAt} />
        )}
      </Fields>
    </>
  );
}

/** Plain text fields: WebKit's own date and time controls cannot all be worked by keyboard. */
function Moment({ at, onChange }: { at: number; onChange: (at: number) => void }) {
  const { t } = useLocale();
  const [typed, setTyped] = useState<{ date: string; time: string } | null>(null);
  const shown = typed ?? { date: localDate(at), time: localTime(at) };
  const isValid = parseLocal(shown.date, shown.time) !== null;

  const part = (name: "date" | "time") => (
    <Field label={t(`settings.start_${name}`)} hint={t(`settings.start_${name}_hint`)}>
      <input
        value={shown[name]}
        aria-invalid={!isValid}
        ref={(input) => input?.setCustomValidity(isValid ? "" : t("settings.no_such_time"))}
        onBlur={() => {
          if (isValid) setTyped(null);
        }}
        onChange={(event) => {
          const next = { ...shown, [name]: event.target.value };
          const parsed = parseLocal(next.date, next.time);
          setTyped(next);
          if (parsed !== null) onChange(parsed);
        }}
      />
    </Field>
  );
  return (
    <>
      {part("date")}
      {part("time")}
    </>
  );
}
