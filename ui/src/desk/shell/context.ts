// What every screen of the desk can reach.

import { createContext, useContext } from "react";
import type { DeskFrame, Explained, Preferences } from "../../bindings";

export interface Notice {
  tone: "done" | "warning" | "failure";
  text: string;
  detail?: string;
  action?: { label: string; run: () => void };
}

export interface Question<Answer> {
  title: string;
  text: string;
  answers: { label: string; value: Answer; primary?: boolean; leadsTo?: string }[];
}

export interface DeskServices {
  frame: DeskFrame;
  notice: Notice | null;
  notify: (notice: Notice | null) => void;
  /** Shows why something failed. */
  report: (error: unknown) => void;
  describe: (failure: Explained) => string;
  /** Runs a call and reports its failure. It resolves to whether it worked. */
  attempt: (call: () => Promise<unknown>) => Promise<boolean>;
  /** It resolves to `null` if the director backs out. */
  ask: <Answer>(question: Question<Answer>) => Promise<Answer | null>;
  prefer: (change: Partial<Preferences>) => void;
}

export const DeskContext = createContext<DeskServices | null>(null);

export function useDesk(): DeskServices {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("useDesk needs a DeskProvider");
  return desk;
}
