import { Plus, Trash2 } from "lucide-react";
import type { ClipboardEventHandler } from "react";
import type { PrizeRow } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button, IconButton } from "../../../widgets/Button";
import { moveInGrid } from "../../../widgets/gridKeys";
import { NumberInput } from "../../../widgets/NumberInput";
import { Toolbar } from "../../../widgets/Text";
import { SHARE_DECIMALS } from "./Places";
import styles from "./settings.module.css";

interface Props {
  rows: PrizeRow[];
  onChange: (rows: PrizeRow[]) => void;
  onPaste: ClipboardEventHandler;
}

/** The club's own percentages, with a row for each size of field. Each row has a blank cell for one more place. */
export function PrizeTable({ rows, onChange, onPaste }: Props) {
  const { t, ordinal } = useLocale();
  const places = Math.max(0, ...rows.map(({ shares }) => shares.length)) + 1;
  const last = rows.at(-1) ?? { from_entries: 1, shares: [] };

  function cells(row: PrizeRow, index: number) {
    const name = t("league.table_row", { count: row.from_entries });
    const set = (change: Partial<PrizeRow>) => onChange(rows.with(index, { ...row, ...change }));
    const setShare = (place: number, share: number) => {
      const shares = row.shares.toSpliced(place, 1, share);
      set({ shares: shares.slice(0, shares.findLastIndex((it) => it > 0) + 1) });
    };
    return (
      <tr key={index}>
        <td>
          <IconButton
            size="small"
            icon={Trash2}
            disabled={rows.length === 1}
            label={t("settings.remove", { name })}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          />
        </td>
        <td>
          <NumberInput
            aria-label={`${name}: ${t("league.table_entries")}`}
            value={row.from_entries}
            onChange={(from_entries) => set({ from_entries })}
          />
        </td>
        {[...row.shares, null].map((share, place) => (
          <td key={place}>
            <NumberInput
              data-column={place}
              aria-label={`${name}: ${ordinal(place + 1)}`}
              decimals={SHARE_DECIMALS}
              value={share || null}
              onChange={(share) => setShare(place, share)}
              onClear={() => setShare(place, 0)}
            />
          </td>
        ))}
      </tr>
    );
  }

  return (
    <>
      <div className={styles.table}>
        <table onKeyDown={moveInGrid} onPaste={onPaste}>
          <thead>
            <tr>
              <td />
              <th>{t("league.table_entries")}</th>
              {Array.from({ length: places }, (_, place) => (
                <th key={place}>{ordinal(place + 1)}</th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.map(cells)}</tbody>
        </table>
      </div>
      <Toolbar>
        <Button icon={Plus} onClick={() => onChange([...rows, { ...last, from_entries: last.from_entries * 2 }])}>
          {t("league.add_table_row")}
        </Button>
      </Toolbar>
    </>
  );
}
