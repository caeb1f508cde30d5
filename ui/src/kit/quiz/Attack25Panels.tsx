import type { PanelsView } from "../../bindings";
import { classes } from "../classes";
import { useLocale } from "../locale";
import styles from "./Attack25Panels.module.css";

interface Props {
  panels: PanelsView;
  className?: string;
  /** With it, the panels that may be named are buttons. */
  onPick?: (panel: number) => void;
}

/** Attack 25's board. */
export function Attack25Panels({ panels: { seats, allowed }, className, onPick }: Props) {
  const { t, number } = useLocale();
  return (
    <div role="group" aria-label={t("quiz.panels")} className={classes(styles.panels, className)}>
      {seats.map((seat, index) => {
        const [panel, isAllowed] = [index + 1, allowed.includes(index + 1)];
        const looks = {
          className: styles.seat,
          "data-seat": seat ?? undefined,
          "data-allowed": isAllowed || undefined,
        };
        const face = (
          <>
            {seat !== null && <small>{number(seat)}</small>}
            {number(panel)}
          </>
        );
        return onPick && isAllowed ? (
          <button
            key={panel}
            type="button"
            aria-label={t("record.panel_named", { number: panel })}
            {...looks}
            onClick={() => onPick(panel)}
          >
            {face}
          </button>
        ) : (
          <div key={panel} {...looks}>
            {face}
          </div>
        );
      })}
    </div>
  );
}

/** The colour of a seat's panels. */
export function Swatch({ seat }: { seat: number }) {
  return (
    <span className={classes(styles.seat, styles.swatch)} data-seat={seat}>
      {useLocale().number(seat)}
    </span>
  );
}
