import type { QuizPane } from "../../bindings";

/** One round as the room sees it. */
export function QuizPaneView({ pane }: { pane: QuizPane }) {
  return <section>{pane.name}</section>;
}
