import { createContext } from "react";
import type { Label } from "../../../kit/words/keys";

/** Rows for the dialog that lists the keys. */
export type KeyHelp = [action: Label, keys: string[]][];

/** The open game's own keys, which are listed before those of every screen. */
export const KeyHelpContext = createContext<KeyHelp>([]);
