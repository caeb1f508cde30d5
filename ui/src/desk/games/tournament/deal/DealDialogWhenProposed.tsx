import { useState } from "react";
import type { DealRow } from "../../../../bindings";
import { useTournament } from "../context";
import { DealDialog } from "./DealDialog";

/** The dialog is open for as long as the core has a proposal, so a reloaded desk finds it again. */
export function DealDialogWhenProposed() {
  const { game } = useTournament();
  const [lastRows, remember] = useState<DealRow[]>([]);
  return game.proposal && <DealDialog proposal={game.proposal} lastRows={lastRows} onLeave={remember} />;
}
