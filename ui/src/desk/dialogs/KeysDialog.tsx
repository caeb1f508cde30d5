import { useLocale } from "../../kit/locale";
import { Dialog } from "../widgets/Dialog";
import styles from "./dialogs.module.css";

const KEYS = [
  ["find", ["A–Z"]],
  ["enter", ["Enter"]],
  ["stranger", ["Shift Enter"]],
  ["bust", ["Enter, Enter"]],
  ["pause", ["Space", "F8"]],
  ["confirm", [".", "F9"]],
  ["undo", ["Ctrl Z"]],
  ["redo", ["Ctrl Shift Z", "Ctrl Y"]],
  ["full_screen", ["F11"]],
  ["leave", ["Esc"]],
  ["help", ["?", "F1"]],
] as const;

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  return (
    <Dialog title={t("desk.keys")} subtitle={t("desk.keys_text")} onClose={onClose}>
      <dl className={styles.keys}>
        {KEYS.map(([action, keys]) => (
          <div key={action}>
            <dt>{t(`desk.key_${action}`)}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
