import { useLocale } from "../../../kit/locale";
import type { MessageKey } from "../../../locales";
import { keyLabel } from "../../games/quiz/seatKeys";
import { TALLY_KEYS } from "../../games/tournament/clock-only/heads";
import styles from "../../output/projectors/ProjectorsDialog.module.css";
import { Dialog } from "../../widgets/Dialog";
import { useDesk } from "../context";

type Keys = [action: MessageKey, keys: string[]][];

const FLOOR_KEYS: Keys = [
  ["floor.key_call", [";", "F2"]],
  ["floor.key_next_hand", [",", "F4"]],
];

const CLOCK_ONLY_KEYS: Keys = [
  ["floor.one_out", [TALLY_KEYS.out]],
  ["floor.one_entries", [TALLY_KEYS.entries]],
  ["floor.one_rebuys", [TALLY_KEYS.rebuys]],
  ["floor.one_add_ons", [TALLY_KEYS.add_ons]],
  ["desk.key_pause", ["Space", "F8"]],
  ...FLOOR_KEYS,
  ["desk.key_full_screen", ["F11"]],
];

const SEARCH_KEYS: Keys = [
  ["desk.key_find", ["A–Z", "/", "Ctrl F"]],
  ["desk.key_enter", ["Enter"]],
  ["desk.key_stranger", ["Shift Enter"]],
  ["desk.key_bust", ["Enter, Enter"]],
];

const TOURNAMENT_KEYS: Keys = [
  ...SEARCH_KEYS,
  ["desk.start", ["Ctrl Enter"]],
  ["cash.key_paying", ["F3"]],
  ["cash.key_rebuy", ["1", "5", "0"]],
  ["desk.key_pause", ["Space", "F8"]],
  ["desk.key_confirm", [".", "F9"]],
  ...FLOOR_KEYS,
  ["desk.key_full_screen", ["F11"]],
];

const SIT_AND_GO_KEYS: Keys = [
  ...SEARCH_KEYS,
  ["sng.spin", ["Ctrl Enter"]],
  ["desk.key_pause", ["Space", "F8"]],
  ["sng.key_turn", ["1–4"]],
  ["sng.key_stop_turn", ["0"]],
  ["sng.key_skip", ["Space", "F8"]],
  ["desk.key_full_screen", ["F11"]],
];

const quizKeys = (thirteenth: string): Keys => [
  ["quiz.key_correct", [`1 … ${thirteenth}`]],
  ["quiz.key_correct_more", ["Q … P", "A … L", "Z … M"]],
  ["quiz.key_wrong", ["Shift"]],
  ["quiz.through", ["."]],
  ["quiz.key_find", ["/", "Ctrl F"]],
  ["quiz.key_found", ["Enter", "Shift Enter"]],
  ["quiz.show_answer", [","]],
  ["quiz.start", ["Ctrl Enter"]],
  ["desk.key_pause", ["Space", "F8"]],
  ["quiz.full_screen", ["F11"]],
];

const COMMON_KEYS: Keys = [
  ["desk.key_undo", ["Ctrl Z"]],
  ["desk.key_redo", ["Ctrl Shift Z", "Ctrl Y"]],
  ["desk.print", ["Ctrl P"]],
  ["desk.key_next_part", ["F6"]],
  ["desk.key_leave", ["Esc"]],
  ["desk.key_back", ["Alt ←"]],
  ["desk.key_help", ["?", "F1"]],
];

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const { t, language } = useLocale();
  const { game } = useDesk().frame;
  const room = game?.kind === "poker" ? game.desk.room : null;
  const namedKeys = room?.sit_and_go ? SIT_AND_GO_KEYS : TOURNAMENT_KEYS;
  const pokerKeys = room?.floor.is_clock_only ? CLOCK_ONLY_KEYS : namedKeys;
  const own = game?.kind === "quiz" ? quizKeys(keyLabel(13, language) ?? "") : pokerKeys;
  return (
    <Dialog wide title={t("desk.keys")} subtitle={t("desk.keys_text")} onClose={onClose}>
      <dl className={styles.keys}>
        {[...own, ...COMMON_KEYS].map(([action, keys]) => (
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
