import { createContext } from "react";
import type { ImportSource, ListKind, QuestionSetId } from "../../../bindings";

export interface ImportRequest {
  /** Without one, the director is asked for it. */
  source?: ImportSource;
  /** Without one, the list itself shows which it is. */
  kind?: ListKind;
  /** What to call a question set, in place of its file's name. */
  givenName?: string;
  onQuestions?: (set: QuestionSetId) => void;
}

/** Opens the import's dialog. */
export const ImportContext = createContext<(request: ImportRequest) => void>(() => undefined);
