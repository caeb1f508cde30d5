import type { Pane } from "../bindings";

export function PaneView({ pane }: { pane: Pane; edition: number; showsSeats: boolean }) {
  return <section>{pane.name}</section>;
}
