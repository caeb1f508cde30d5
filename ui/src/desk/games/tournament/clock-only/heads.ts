// A clock-only tournament keeps four counts in place of names.

import type { MttCommand, HeadCount, RoomView } from "../../../../bindings";
import { useShortcuts } from "../../../shell/keys/shortcuts";
import { useTournament } from "../context";

export type Tally = keyof HeadCount;

export const TALLY_KEYS: Record<Tally, string> = { out: "X", entries: "E", rebuys: "R", add_ons: "A" };

export function headsOf({ entries, remaining, floor }: RoomView): Required<HeadCount> {
  return { entries, out: entries - remaining, rebuys: floor.rebuys?.sold ?? 0, add_ons: floor.add_ons?.sold ?? 0 };
}

/** Those that this tournament keeps. */
export function talliesOf({ floor }: RoomView): Tally[] {
  return ["out", "entries", ...(["rebuys", "add_ons"] as const).filter((offer) => floor[offer])];
}

export function countHeads(change: HeadCount): MttCommand {
  return { op: "count_heads", ...change };
}

export function useHeadKeys(): void {
  const { room, play } = useTournament();
  const oneMore = (tally: Tally) => () => void play(countHeads({ [tally]: 1 }));
  useShortcuts(
    room.floor.is_clock_only
      ? {
          oneOut: oneMore("out"),
          oneEntry: oneMore("entries"),
          oneRebuy: oneMore("rebuys"),
          oneAddOn: oneMore("add_ons"),
        }
      : {},
  );
}
