import { createContext } from "react";
import type { MessageKey } from "../../../locales";

/** Rows for the dialog that lists the keys. */
export type KeyHelp = [action: MessageKey, keys: string[]][];

/** The open game's own keys, which are listed before those of every screen. */
export const KeyHelpContext = createContext<KeyHelp>([]);
