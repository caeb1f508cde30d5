import styles from "./widgets.module.css";

interface Props<Tab> {
  value: Tab;
  options: readonly (readonly [tab: Tab, label: string])[];
  onChange: (tab: Tab) => void;
}

export function Tabs<Tab extends string>({ value, options, onChange }: Props<Tab>) {
  return (
    <nav className={styles.tabs}>
      {options.map(([tab, label]) => (
        <button key={tab} type="button" aria-current={tab === value && "page"} onClick={() => onChange(tab)}>
          {label}
        </button>
      ))}
    </nav>
  );
}
