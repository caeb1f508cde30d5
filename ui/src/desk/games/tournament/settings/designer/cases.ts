import type { ChipSet } from "../../../../../bindings";

const holding = (counts: Record<number, number>): ChipSet =>
  Object.entries(counts).map(([value, count]) => ({ value: Number(value), count }));

/** Cases to start from. */
export const CHIP_CASES = {
  home_300: holding({ 25: 100, 100: 100, 500: 50, 1000: 50 }),
  home_500: holding({ 25: 150, 100: 150, 500: 75, 1000: 75, 5000: 50 }),
  card_room: holding({ 100: 1500, 500: 1000, 1000: 1500, 5000: 800, 25000: 300 }),
};
