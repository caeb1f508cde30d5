import { useContext } from "react";
import { useLocale } from "../../../kit/locale";
import { Dialog } from "../../widgets/Dialog";
import { Keys } from "../../widgets/Keys";
import { KeyHelpContext } from "./keyHelp";
import type { KeyHelp } from "./keyHelp";
import styles from "./KeysDialog.module.css";

const COMMON_KEYS: KeyHelp = [
  ["desk.key_undo", ["Ctrl Z"]],
  ["desk.key_redo", ["Ctrl Shift Z", "Ctrl Y"]],
  ["desk.print", ["Ctrl P"]],
  ["desk.key_next_part", ["F6"]],
  ["desk.key_leave", ["Esc"]],
  ["desk.key_back", ["Alt ←"]],
  ["desk.key_help", ["?", "F1"]],
];

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const own = useContext(KeyHelpContext);
  return (
    <Dialog wide title={t("desk.keys")} subtitle={t("desk.keys_text")} onClose={onClose}>
      <dl className={styles.keys}>
        {[...own, ...COMMON_KEYS].map(([action, keys]) => (
          <div key={action}>
            <dt>{t(action)}</dt>
            <dd>
              {keys.map((key) => (
                <Keys key={key} pressed={key} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
