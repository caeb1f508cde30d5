import { WifiOff } from "lucide-react";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { GyojiMark } from "../../kit/GyojiMark";
import { useLocale } from "../../kit/locale";
import styles from "./phone.module.css";

interface Props {
  header: ReactNode;
  isOffline?: boolean;
  /** When this changes, the page scrolls back to its top. */
  place?: string;
  /** Under the part that scrolls, where a thumb reaches. */
  foot?: ReactNode;
  children: ReactNode;
}

export function Page({ header, isOffline, place, foot, children }: Props) {
  const { t } = useLocale();
  return (
    <div className={styles.page}>
      <header>{header}</header>
      {isOffline && (
        <p role="alert" className={styles.offline}>
          <WifiOff size={18} />
          {t("phone.offline")}
        </p>
      )}
      <main key={place} tabIndex={0}>
        {children}
      </main>
      {foot}
    </div>
  );
}

export function Title({ children }: { children: string }) {
  return (
    <>
      <GyojiMark size={32} />
      <h1>{children}</h1>
    </>
  );
}

/** In place of a list or a page that has nothing on it. */
export function Message({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div className={styles.message}>
      {title && <h2>{title}</h2>}
      <p className={styles.muted}>{children}</p>
    </div>
  );
}

interface TabsProps<Tab> {
  value: Tab;
  tabs: { tab: Tab; label: string; icon: LucideIcon; count?: number }[];
  onChange: (tab: Tab) => void;
}

export function Tabs<Tab extends string>({ value, tabs, onChange }: TabsProps<Tab>) {
  const { t, number } = useLocale();
  return (
    <nav aria-label={t("phone.sections")} className={styles.tabs}>
      {tabs.map(({ tab, label, icon: Icon, count }) => (
        <button key={tab} type="button" aria-current={tab === value && "page"} onClick={() => onChange(tab)}>
          <Icon size={22} />
          {label}
          {!!count && <b>{number(count)}</b>}
        </button>
      ))}
    </nav>
  );
}
