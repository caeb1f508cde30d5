import { ArrowLeft, Keyboard, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import type { ReactNode } from "react";
import { GyojiMark } from "../../kit/GyojiMark";
import { useLocale } from "../../kit/locale";
import { IconButton } from "../widgets/Button";
import { focusNextPart } from "./keys/focus";
import { KeysDialog } from "./keys/KeysDialog";
import { useShortcuts } from "./keys/shortcuts";
import { PreferencesDialog } from "./PreferencesDialog";
import styles from "./Screen.module.css";

interface Props {
  title: string;
  /** Beside the title. */
  badge?: ReactNode;
  tools?: ReactNode;
  /** Back to the home screen, unless `leaveLabel` names another. */
  onLeave?: () => void;
  leaveLabel?: string;
  /** For a game or a half-filled form, which an extra press of Escape must not close. */
  staysOnEscape?: boolean;
  children: ReactNode;
}

/** The bar that every screen has on top. */
export function Screen({ title, badge, tools, onLeave, leaveLabel, staysOnEscape, children }: Props) {
  const { t } = useLocale();
  const [dialog, setDialog] = useState<"keys" | "preferences" | null>(null);
  useShortcuts({
    help: () => setDialog("keys"),
    nextPart: focusNextPart,
    ...(onLeave && { back: onLeave }),
    ...(onLeave && !staysOnEscape && { leave: onLeave }),
  });
  return (
    <div className={styles.screen}>
      <header data-top-bar className={styles.bar}>
        {onLeave ? (
          <IconButton icon={ArrowLeft} label={leaveLabel ?? t("desk.home")} onClick={onLeave} />
        ) : (
          <GyojiMark size={36} />
        )}
        <h1 title={title}>{title}</h1>
        {badge}
        <div className={styles.tools}>
          {tools}
          <IconButton icon={Keyboard} label={t("desk.keys")} onClick={() => setDialog("keys")} />
          <IconButton icon={SlidersHorizontal} label={t("desk.preferences")} onClick={() => setDialog("preferences")} />
        </div>
      </header>
      {children}
      {dialog === "keys" && <KeysDialog onClose={() => setDialog(null)} />}
      {dialog === "preferences" && <PreferencesDialog onClose={() => setDialog(null)} />}
    </div>
  );
}

/** A scrolling page, for the screens that are not a live game. */
export function Sheet({ children }: { children: ReactNode }) {
  return (
    <main className={styles.sheet}>
      <div>{children}</div>
    </main>
  );
}
