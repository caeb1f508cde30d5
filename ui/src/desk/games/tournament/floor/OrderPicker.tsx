import styles from "./floor.module.css";

interface Props {
  options: (readonly [id: number, label: string])[];
  order: number[];
  /** What marks the option that was tapped at this index. */
  markOf: (index: number) => string;
  onChange: (order: number[]) => void;
}

/** Puts things in order by tapping them in turn. A second tap takes one out again. */
export function OrderPicker({ options, order, markOf, onChange }: Props) {
  return (
    <div className={styles.order}>
      {options.map(([id, label]) => {
        const index = order.indexOf(id);
        return (
          <button
            key={id}
            type="button"
            aria-pressed={index >= 0}
            onClick={() => onChange(index < 0 ? [...order, id] : order.filter((it) => it !== id))}
          >
            <span>{label}</span> {index >= 0 && <b>{markOf(index)}</b>}
          </button>
        );
      })}
    </div>
  );
}
