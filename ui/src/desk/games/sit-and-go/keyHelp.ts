import type { KeyHelp } from "../../shell/keys/keyHelp";
import { SEARCH_KEYS } from "../poker/keyHelp";

export const SIT_AND_GO_KEYS: KeyHelp = [
  ...SEARCH_KEYS,
  ["sng.spin", ["Ctrl Enter"]],
  ["desk.key_pause", ["Space", "F8"]],
  ["sng.key_turn", ["1–4"]],
  ["sng.key_stop_turn", ["0"]],
  ["sng.key_skip", ["Space", "F8"]],
  ["desk.key_full_screen", ["F11"]],
];
