import type { KeyHelp } from "../../shell/keys/keyHelp";

export const SEARCH_KEYS: KeyHelp = [
  ["desk.key_find", ["A–Z", "/", "Ctrl F"]],
  ["desk.key_enter", ["Enter"]],
  ["desk.key_stranger", ["Shift Enter"]],
  ["desk.key_bust", ["Enter, Enter"]],
];
