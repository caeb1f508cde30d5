import { Plus, Trash2 } from "lucide-react";
import { commands } from "../../../../bindings";
import type { Row, Symbol } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { ReelSymbol } from "../../../../kit/reel/ReelSymbol";
import { SYMBOLS } from "../../../../kit/reel/symbols";
import { useCoreEdit } from "../../../shell/editing/useCoreEdit";
import { Button, IconButton } from "../../../widgets/Button";
import { Field, Fields, Select } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { Toolbar } from "../../../widgets/Text";
import type { SngEditorProps } from "./editor";
import styles from "./sng.module.css";

/** Each figure of a row, its label, and the decimals that it is stored with. */
const FIGURES = [
  ["multiplier", "multiplier", 2],
  ["weight", "weight", 0],
  ["stack_big_blinds", "stack_big_blinds", 0],
  ["expected_tenths", "expected_minutes", 1],
] as const;
const PAID_PLACES = [0, 1, 2];

export function MultiplierEditor({ settings, onChange }: SngEditorProps) {
  const { t } = useLocale();
  const rows = settings.multipliers;
  const setRows = (multipliers: Row[]) => onChange({ ...settings, multipliers });
  const edit = useCoreEdit(rows, setRows);
  return (
    <>
      <Fields>
        <Field label={t("settings.min_multiplier")}>
          <NumberInput
            decimals={2}
            value={settings.min_multiplier}
            onChange={(min_multiplier) => onChange({ ...settings, min_multiplier })}
          />
        </Field>
      </Fields>
      {rows.map((row, index) => (
        <RowEditor
          key={index}
          number={index + 1}
          row={row}
          onChange={(row) => setRows(rows.with(index, row))}
          onRemove={rows.length > 1 ? () => setRows(rows.toSpliced(index, 1)) : undefined}
        />
      ))}
      <Toolbar>
        <Button icon={Plus} onClick={() => edit(commands.suggestMultiplier)}>
          {t("settings.add_multiplier")}
        </Button>
      </Toolbar>
    </>
  );
}

interface RowProps {
  number: number;
  row: Row;
  onChange: (row: Row) => void;
  onRemove?: () => void;
}

function RowEditor({ number, row, onChange, onRemove }: RowProps) {
  const { t, ordinal } = useLocale();
  const { symbols, prizes } = row;
  const edit = useCoreEdit(row, onChange);
  const named = (name: string) => t("settings.row_of", { row: number, name });
  const toggle = (symbol: Symbol) =>
    onChange({ ...row, symbols: SYMBOLS.filter((it) => symbols.includes(it) !== (it === symbol)) });

  /** An empty last place is not paid. */
  function setPart(place: number, part: number) {
    const parts = PAID_PLACES.map((it) => (it === place ? part : (prizes.parts[it] ?? 0)));
    onChange({ ...row, prizes: { ...prizes, parts: parts.slice(0, parts.findLastIndex((it) => it > 0) + 1) } });
  }

  return (
    <section className={styles.row} aria-label={t("settings.row", { row: number })}>
      {FIGURES.map(([name, label, decimals]) => (
        <Field key={name} label={t(`settings.${label}`)}>
          <NumberInput
            aria-label={named(t(`settings.${label}`))}
            decimals={decimals}
            value={row[name]}
            onChange={(value) => onChange({ ...row, [name]: value })}
          />
        </Field>
      ))}
      <IconButton
        size="small"
        icon={Trash2}
        label={t("settings.remove", { name: t("settings.row", { row: number }) })}
        disabled={!onRemove}
        onClick={onRemove}
      />
      <Select
        label={t("settings.prizes_in")}
        value={prizes.kind}
        options={(["shares", "buy_ins"] as const).map((kind) => [kind, t(`settings.prizes_${kind}`)])}
        onChange={(unit) => edit((row) => commands.suggestPrizesIn(row, unit))}
      />
      {PAID_PLACES.map((place) => (
        <Field key={place} label={ordinal(place + 1)}>
          <NumberInput
            aria-label={named(ordinal(place + 1))}
            decimals={2}
            value={prizes.parts[place] ?? null}
            onChange={(part) => setPart(place, part)}
            onClear={() => setPart(place, 0)}
          />
        </Field>
      ))}
      <div role="group" aria-label={named(t("settings.symbols"))} className={styles.symbols}>
        {SYMBOLS.map((symbol) => (
          <button
            key={symbol}
            type="button"
            aria-pressed={symbols.includes(symbol)}
            aria-label={t(`settings.symbol_${symbol}`)}
            title={t(`settings.symbol_${symbol}`)}
            onClick={() => toggle(symbol)}
          >
            <ReelSymbol symbol={symbol} size={24} />
          </button>
        ))}
      </div>
    </section>
  );
}
