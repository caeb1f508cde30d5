import { createContext } from "react";

/** The failure that the desk is showing, if any. A dialog covers that notice, so it repeats the text. */
export const FailureContext = createContext<{ text: string } | null>(null);
