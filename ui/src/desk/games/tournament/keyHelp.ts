import type { KeyHelp } from "../../shell/keys/keyHelp";
import { SEARCH_KEYS } from "../poker/keyHelp";
import { TALLY_KEYS } from "./clock-only/heads";

const FLOOR_KEYS: KeyHelp = [
  ["floor.key_call", [";", "F2"]],
  ["floor.key_next_hand", [",", "F4"]],
];

export const CLOCK_ONLY_KEYS: KeyHelp = [
  ["floor.one_out", [TALLY_KEYS.out]],
  ["floor.one_entries", [TALLY_KEYS.entries]],
  ["floor.one_rebuys", [TALLY_KEYS.rebuys]],
  ["floor.one_add_ons", [TALLY_KEYS.add_ons]],
  ["desk.key_pause", ["Space", "F8"]],
  ...FLOOR_KEYS,
  ["desk.key_full_screen", ["F11"]],
];

export const TOURNAMENT_KEYS: KeyHelp = [
  ...SEARCH_KEYS,
  ["desk.start", ["Ctrl Enter"]],
  ["cash.key_paying", ["F3"]],
  ["cash.key_rebuy", ["1", "5", "0"]],
  ["desk.key_pause", ["Space", "F8"]],
  ["desk.key_confirm", [".", "F9"]],
  ...FLOOR_KEYS,
  ["desk.key_full_screen", ["F11"]],
];
