import { createContext } from "react";
import type { ImportSource, ListKind, QuestionSetId } from "../../../bindings";

export interface ImportRequest {
  /** Without one, the director is asked for it. */
  source?: ImportSource;
  /** If it is left out, the kind is guessed from the list. */
  kind?: ListKind;
  /** What to call a question set, in place of its file's name. */
  givenName?: string;
  onQuestions?: (set: QuestionSetId) => void;
}

/** Opens the import's dialog. */
export const ImportContext = createContext<(request: ImportRequest) => void>(() => undefined);

/** Opens the import of past nights. With no paths, the director is asked for them. */
export const NightsContext = createContext<(paths: string[]) => void>(() => undefined);
