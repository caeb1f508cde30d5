import { Coffee, Play, Plus, Trash2, TrendingDown } from "lucide-react";
import { Fragment } from "react";
import type { ReactNode } from "react";
import { commands } from "../../../../bindings";
import type { AntePayer, ColourUp, Period, PeriodKind, ScheduledPeriod } from "../../../../bindings";
import { blindsOf } from "../../../../kit/poker/levels";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { MINUTE } from "../../../../kit/time";
import { useCoreEdit } from "../../../shell/editing/useCoreEdit";
import { Button, IconButton } from "../../../widgets/Button";
import { Choice, Field, Fields } from "../../../widgets/Field";
import { moveInGrid } from "../../../widgets/gridKeys";
import { NumberInput } from "../../../widgets/NumberInput";
import { Toolbar } from "../../../widgets/Text";
import { breakName } from "./breakName";
import { MixedCells } from "./MixedCells";
import styles from "./StructureEditor.module.css";
import { inBrief, usePastedGrid } from "./usePastedGrid";

const BETS = ["small_blind", "big_blind", "ante"] as const;
const MIXED_COLUMNS = ["game", "small_bet", "big_bet", "bring_in"] as const;

interface Props<Settings> {
  settings: Settings;
  preview: { schedule: ScheduledPeriod[]; colour_ups?: ColourUp[]; falling_levels?: number[] } | null;
  /** Shows the columns for games, limits and names. */
  isMixed?: boolean;
  /** The row that is on the clock. */
  playing?: number;
  onChange: (settings: Settings) => void;
  /** The game's own fields, which come first. */
  children: ReactNode;
}

export function StructureEditor<Settings extends { structure: Period[]; ante_payer: AntePayer }>({
  settings,
  preview,
  onChange,
  playing,
  isMixed,
  children,
}: Props<Settings>) {
  const locale = useLocale();
  const { t } = locale;
  const { structure } = settings;
  const setStructure = (structure: Period[]) => onChange({ ...settings, structure });
  const edit = useCoreEdit(structure, setStructure);
  const insert = (kind: PeriodKind, after: number | null) => edit((rows) => commands.suggestPeriod(rows, kind, after));
  const falling = preview?.falling_levels ?? [];
  const lengths = new Set(structure.filter((period) => period.kind === "level").map((level) => level.minutes));
  const { onPaste, button: pasteButton } = usePastedGrid<Period[]>({
    kind: "structure",
    read: (source) => queries.readStructure(source, [...lengths][0] ?? 1),
    summary(rows) {
      const levels = rows.filter((row) => row.kind === "level");
      const length = locale.duration(rows.reduce((sum, row) => sum + row.minutes * MINUTE, 0));
      const blinds = levels.flatMap((level) => blindsOf(level) ?? []).map(locale.blinds);
      return [t("league.grid_levels", { count: levels.length, length }), inBrief(blinds)];
    },
    onUse: setStructure,
  });

  return (
    <>
      <Fields>
        {children}
        <Field label={t("settings.all_minutes")}>
          <NumberInput
            required={false}
            value={lengths.size === 1 ? ([...lengths][0] ?? null) : null}
            onChange={(minutes) => setStructure(structure.map((it) => (it.kind === "level" ? { ...it, minutes } : it)))}
            onClear={() => undefined}
          />
        </Field>
        <Choice
          label={t("settings.ante_payer")}
          value={settings.ante_payer}
          options={(["everyone", "big_blind"] as const).map((payer) => [payer, t(`settings.ante_${payer}`)])}
          onChange={(ante_payer) => onChange({ ...settings, ante_payer })}
        />
      </Fields>
      <table className={styles.rows} onKeyDown={moveInGrid} onPaste={onPaste}>
        <thead>
          <tr>
            {(["level", ...BETS, "minutes"] as const).map((column) => (
              <th key={column}>{t(`settings.column_${column}`)}</th>
            ))}
            <td />
          </tr>
          {isMixed && (
            <tr>
              <td />
              {MIXED_COLUMNS.map((column) => (
                <th key={column}>{t(`festival.${column}`)}</th>
              ))}
            </tr>
          )}
        </thead>
        <tbody>
          {structure.map((period, row) => {
            const level = preview?.schedule[row]?.level ?? null;
            const levelName = level === null ? t("settings.column_level") : t("common.level", { level });
            const name = period.kind === "break" ? t("common.break") : levelName;
            const change = (period: Period) => setStructure(structure.with(row, period));
            return (
              <Fragment key={row}>
                <tr aria-current={row === playing}>
                  <th scope="row">
                    {period.kind === "level" && level}
                    {level !== null && falling.includes(level) && <TrendingDown aria-label={t("festival.falls")} />}
                    {row === playing && <Play aria-label={t("settings.playing_now")} />}
                  </th>
                  {period.kind === "break" ? (
                    <td colSpan={BETS.length} className={styles.pause}>
                      {breakName(row, preview?.colour_ups ?? [], locale)}
                    </td>
                  ) : (
                    BETS.map((bet) => (
                      <td key={bet}>
                        <NumberInput
                          holds="amount"
                          data-column={bet}
                          aria-label={`${name}: ${t(`settings.column_${bet}`)}`}
                          value={period[bet] ?? 0}
                          onChange={(chips) => change({ ...period, [bet]: chips })}
                        />
                      </td>
                    ))
                  )}
                  <td>
                    <NumberInput
                      aria-label={`${name}: ${t("settings.column_minutes")}`}
                      value={period.minutes}
                      onChange={(minutes) => change({ ...period, minutes })}
                    />
                  </td>

                  <td className={styles.rowTools}>
                    <IconButton
                      size="small"
                      icon={Plus}
                      label={t("settings.insert_level", { name })}
                      onClick={() => insert("level", row)}
                    />
                    <IconButton
                      size="small"
                      icon={Coffee}
                      disabled={row === structure.length - 1}
                      label={t("settings.insert_break", { name })}
                      onClick={() => insert("break", row)}
                    />
                    <IconButton
                      size="small"
                      icon={Trash2}
                      label={t("settings.remove", { name })}
                      onClick={() => setStructure(structure.toSpliced(row, 1))}
                    />
                  </td>
                </tr>
                {isMixed && (
                  <tr className={styles.mixed}>
                    <td />
                    <MixedCells name={name} period={period} onChange={change} />
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
      {falling.length > 0 && (
        <strong role="status">
          {t("festival.blinds_fall", { count: falling.length, levels: locale.list(falling.map(String)) })}
        </strong>
      )}
      <Toolbar>
        <Button icon={Plus} onClick={() => insert("level", null)}>
          {t("settings.add_level")}
        </Button>{" "}
        {pasteButton}
      </Toolbar>
    </>
  );
}
