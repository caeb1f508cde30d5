import type { PokerPane, Rotation, Scene } from "../../bindings";
import { useBrand } from "../../kit/brand";
import { coreNow } from "../../kit/time";
import type { Phase } from "../clock/phase";
import { useNowAt } from "../parts/useNowAt";
import { turnAt } from "./turns";

const TAKE_TURNS: Scene[] = ["clock", "break", "paused", "final_table"];

/** The clock keeps the screen while a level is new or nearly over, and while the room has something to act on. */
export function useTurn({ room, proposal }: PokerPane, scene: Scene, phase: Phase, rotation: Rotation | undefined) {
  const { sponsors, house_rules: houseRules } = useBrand();
  const { called_clock, hand_for_hand, day } = room.floor;
  const isBusy =
    room.pending_moves > 0 ||
    [proposal, called_clock, hand_for_hand, day?.last_hands ?? null].some((it) => it !== null);
  const turns =
    rotation?.pages.length && TAKE_TURNS.includes(scene) && phase === "steady" && !isBusy && !day?.is_time_to_bag;
  const showing = turns ? turnAt(coreNow(), rotation, { room, sponsors, houseRules }) : null;
  useNowAt(showing ? [showing.until] : [], 0);
  return showing?.turn ? { turn: showing.turn, round: showing.round } : null;
}
