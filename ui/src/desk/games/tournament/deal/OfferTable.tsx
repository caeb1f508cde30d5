import type { KeyboardEvent, ReactNode } from "react";
import type { DealMethod, DealRow, DealView } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { useTournament } from "../context";
import styles from "./deal.module.css";
import { OfferRow } from "./OfferRow";

const METHODS = ["icm", "chip_chop", "even", "typed"] as const;

interface Props {
  proposal: DealView;
  rows: DealRow[];
  /** The offers are not for these rows, and are held back. */
  isStale: boolean;
  notesId: string;
  onChange: (row: DealRow) => void;
  onAccept: (method: DealMethod) => void;
  /** Stands under the names. */
  children: ReactNode;
}

export function OfferTable({ proposal, rows, isStale, notesId, onChange, onAccept, children }: Props) {
  const { t } = useLocale();
  const { room } = useTournament();
  const offer = (method: DealMethod) => (isStale ? undefined : proposal.offers.find((it) => it.method === method));
  return (
    <div className={styles.offers}>
      <table aria-label={t("deal.proposed")}>
        <thead>
          <tr>
            {(["player", "stack", ...METHODS] as const).map((heading) => (
              <th key={heading} scope="col">
                {t(`deal.${heading}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody onKeyDown={moveAlongColumn}>
          {rows.map((row, index) => (
            <OfferRow
              key={row.player}
              row={row}
              name={proposal.players[index]?.person.name ?? ""}
              isFirst={index === 0}
              currency={room.currency}
              icm={offer("icm")?.amounts[index]}
              chipChop={offer("chip_chop")?.amounts[index]}
              even={offer("even")?.amounts[index]}
              onChange={onChange}
            />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <td colSpan={2}>{children}</td>
            {METHODS.map((method) => (
              <td key={method}>
                <Button
                  size="small"
                  aria-label={t("deal.accept_method", { method: t(`deal.${method}`) })}
                  aria-describedby={notesId}
                  disabled={offer(method)?.refusal !== null}
                  onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && onAccept(method)}
                >
                  {t("deal.accept")}
                </Button>
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

const ROWS_MOVED: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

/** As in a spreadsheet. Enter stops at the last row: it never accepts a deal. */
function moveAlongColumn(event: KeyboardEvent<HTMLElement>) {
  const { key, target, currentTarget, nativeEvent } = event;
  const moved = ROWS_MOVED[key];
  if (!moved || nativeEvent.isComposing || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const column = [...currentTarget.querySelectorAll("input")].filter(({ name }) => name === target.name);
  const next = column[column.indexOf(target) + moved];
  next?.focus();
  next?.select();
  // Focus alone can leave a row out of sight, or under the headings or the buttons.
  next?.scrollIntoView({ block: "nearest" });
}
