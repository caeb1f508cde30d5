import { useLocale } from "../../kit/locale";
import { Dialog } from "../widgets/Dialog";
import styles from "./dialogs.module.css";

const KEYS = [
  ["desk.key_find", ["A–Z"]],
  ["desk.key_enter", ["Enter"]],
  ["desk.key_stranger", ["Shift Enter"]],
  ["desk.key_bust", ["Enter, Enter"]],
  ["desk.key_pause", ["Space", "F8"]],
  ["desk.key_confirm", [".", "F9"]],
  ["sng.key_turn", ["1–4"]],
  ["sng.key_stop_turn", ["0"]],
  ["sng.key_skip", ["Space", "F8"]],
  ["desk.key_undo", ["Ctrl Z"]],
  ["desk.key_redo", ["Ctrl Shift Z", "Ctrl Y"]],
  ["desk.key_full_screen", ["F11"]],
  ["desk.key_leave", ["Esc"]],
  ["desk.key_help", ["?", "F1"]],
] as const;

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  return (
    <Dialog title={t("desk.keys")} subtitle={t("desk.keys_text")} onClose={onClose}>
      <dl className={styles.keys}>
        {KEYS.map(([action, keys]) => (
          <div key={action}>
            <dt>{t(action)}</dt>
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
