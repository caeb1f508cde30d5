// What every part of a tournament's screen can reach: all that poker's can, and the tournament's own dialogs.

import { createContext, useContext } from "react";
import type { Candidate, MoveView, Paying, Person } from "../../../bindings";
import type { PokerDialog, PokerServices } from "../poker/context";

export type CandidateDialog = "move" | "forfeit" | "disqualify" | "penalty" | "knockout" | "bonus";

/** How the next entry is taken. `null` is as usual. */
export interface EntryTerms {
  paying: Paying | null;
  kind: number | null;
}

export const USUAL_ENTRY: EntryTerms = { paying: null, kind: null };

export type TournamentDialog =
  | PokerDialog
  | { kind: "player"; candidate: Candidate; terms: EntryTerms }
  | { kind: CandidateDialog; candidate: Candidate }
  | { kind: "knockout_of"; player: Person; entry: number }
  | { kind: "overrule" | "blinds"; move: MoveView }
  | { kind: "floor" | "message" | "race" | "break_order" | "waiting" | "heads" | "chips" | "deal_made" }
  | { kind: "bonus_for_all" | "side_prizes" }
  | { kind: "flights" | "bag" | "envelopes" | "logo" }
  | { kind: "drum"; player: Person }
  | { kind: "side_prize"; prize: number }
  | { kind: "table"; table: number }
  | { kind: "tie"; place: number; players: Person[] };

export interface TournamentServices extends PokerServices {
  open: (dialog: TournamentDialog | null) => void;
}

export const TournamentContext = createContext<TournamentServices | null>(null);

export function useTournament(): TournamentServices {
  const tournament = useContext(TournamentContext);
  if (!tournament) throw new Error("useTournament needs a Tournament");
  return tournament;
}
