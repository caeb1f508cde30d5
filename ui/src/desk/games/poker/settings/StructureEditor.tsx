import { Coffee, Play, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { commands } from "../../../../bindings";
import type { AntePayer, ColourUp, Period, PeriodKind, ScheduledPeriod } from "../../../../bindings";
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
import styles from "./StructureEditor.module.css";
import { inBrief, usePastedGrid } from "./usePastedGrid";

const BETS = ["small_blind", "big_blind", "ante"] as const;

interface Props<Settings> {
  settings: Settings;
  preview: { schedule: ScheduledPeriod[]; colour_ups?: ColourUp[] } | null;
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
  children,
}: Props<Settings>) {
  const locale = useLocale();
  const { t } = locale;
  const { structure } = settings;
  const setStructure = (structure: Period[]) => onChange({ ...settings, structure });
  const edit = useCoreEdit(structure, setStructure);
  const insert = (kind: PeriodKind, after: number | null) => edit((rows) => commands.suggestPeriod(rows, kind, after));
  const lengths = new Set(structure.filter((period) => period.kind === "level").map((level) => level.minutes));
  const { onPaste, button: pasteButton } = usePastedGrid<Period[]>({
    kind: "structure",
    read: (source) => queries.readStructure(source, [...lengths][0] ?? 1),
    summary(rows) {
      const levels = rows.filter((row) => row.kind === "level");
      const length = locale.duration(rows.reduce((sum, row) => sum + row.minutes * MINUTE, 0));
      const blinds = levels.map((level) => locale.blinds({ ante: 0, ...level }));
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
        </thead>
        <tbody>
          {structure.map((period, row) => {
            const level = preview?.schedule[row]?.level ?? null;
            const levelName = level === null ? t("settings.column_level") : t("common.level", { level });
            const name = period.kind === "break" ? t("common.break") : levelName;
            const change = (period: Period) => setStructure(structure.with(row, period));
            return (
              <tr key={row} aria-current={row === playing}>
                <th scope="row">
                  {period.kind === "level" && level}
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
            );
          })}
        </tbody>
      </table>
      <Toolbar>
        <Button icon={Plus} onClick={() => insert("level", null)}>
          {t("settings.add_level")}
        </Button>{" "}
        {pasteButton}
      </Toolbar>
    </>
  );
}
