import type { Limits, Period } from "../../../../bindings";
import { nameOf } from "../../../../kit/poker/levels";
import { useLocale } from "../../../../kit/locale";
import { NumberInput } from "../../../widgets/NumberInput";
import styles from "./StructureEditor.module.css";

/** A row's game or name, its limits and its bring-in. `name` is the row's own, for the labels. */
export function MixedCells({
  name,
  period,
  onChange,
}: {
  name: string;
  period: Period;
  onChange: (period: Period) => void;
}) {
  const { t } = useLocale();
  const isBreak = period.kind === "break";
  const title = (
    <td colSpan={isBreak ? 4 : 1} className={styles.name}>
      <input
        data-column="game"
        placeholder={t(isBreak ? "festival.break_name" : "festival.game")}
        aria-label={`${name}: ${t(isBreak ? "festival.break_name" : "festival.game")}`}
        value={nameOf(period) ?? ""}
        onChange={({ target }) => onChange({ ...period, [isBreak ? "name" : "game"]: target.value || null })}
      />
    </td>
  );
  if (isBreak) return title;

  const { limits = null, bring_in = null } = period;
  const cell = (column: keyof Limits | "bring_in", value: number | null, set: (chips: number | null) => void) => (
    <td>
      <NumberInput
        holds="amount"
        data-column={column}
        placeholder={t(`festival.${column}`)}
        aria-label={`${name}: ${t(`festival.${column}`)}`}
        value={value}
        onChange={set}
        onClear={() => set(null)}
      />
    </td>
  );
  const setLimits = (limits: Limits | null) => onChange({ ...period, limits });
  return (
    <>
      {title}
      {/* The big bet is nearly always twice the small one. */}
      {cell("small_bet", limits?.small_bet ?? null, (bet) =>
        setLimits(bet === null ? null : { small_bet: bet, big_bet: 2 * bet }),
      )}
      {cell("big_bet", limits?.big_bet ?? null, (bet) =>
        setLimits(bet === null ? null : { small_bet: limits?.small_bet ?? bet, big_bet: bet }),
      )}
      {cell("bring_in", bring_in, (bring_in) => onChange({ ...period, bring_in }))}
    </>
  );
}
