import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Person } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button, IconButton } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { NumberInput } from "../../../widgets/NumberInput";
import styles from "./player.module.css";

export interface BustRow {
  person: Person;
  /** At the start of the hand. The larger stack takes the better place. */
  stack: number | null;
}

interface Props<Row> {
  busts: Row[];
  /** Those at the same table who are still in, each a click away from joining `busts`. */
  neighbours: Row[];
  requiresStacks?: boolean;
  wide?: boolean;
  /** Finds players at other tables. */
  picker?: ReactNode;
  /** More to ask about one bust. */
  detailsOf?: (bust: Row, change: (bust: Row) => void) => ReactNode;
  onChange: (busts: Row[]) => void;
  onSubmit: () => void;
  onClose: () => void;
  /** Under the list. */
  children: ReactNode;
}

/** Several players out in one hand. */
export function HandDialogFrame<Row extends BustRow>(props: Props<Row>) {
  const {
    busts,
    neighbours,
    requiresStacks = false,
    wide,
    picker,
    detailsOf,
    onChange,
    onSubmit,
    onClose,
    children,
  } = props;
  const { t } = useLocale();
  return (
    <Dialog title={t("desk.hand_title")} wide={wide} onClose={onClose} onSubmit={onSubmit}>
      <div className={styles.neighbours}>
        {neighbours.map((bust) => (
          <Button key={bust.person.id} size="small" icon={Plus} onClick={() => onChange([...busts, bust])}>
            {bust.person.name}
          </Button>
        ))}
      </div>
      {picker}
      <ul className={styles.busts}>
        {busts.map((bust, index) => {
          const change = (changed: Row) => onChange(busts.with(index, changed));
          const { id, name } = bust.person;
          return (
            <li key={id}>
              <strong>{name}</strong>
              <NumberInput
                holds="amount"
                aria-label={t("desk.stack_of", { player: name })}
                placeholder={t("desk.hand_stack")}
                required={requiresStacks}
                value={bust.stack}
                onChange={(stack) => change({ ...bust, stack })}
                onClear={() => change({ ...bust, stack: null })}
              />
              <IconButton
                icon={X}
                label={t("settings.remove", { name })}
                onClick={() => onChange(busts.toSpliced(index, 1))}
              />
              {detailsOf?.(bust, change)}
            </li>
          );
        })}
      </ul>
      {children}
      <DialogActions>
        <Button type="submit" tone="primary">
          {t("desk.bust_many", { count: busts.length })}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
