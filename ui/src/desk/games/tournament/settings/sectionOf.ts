import type { MttRefusal, Setting } from "../../../../bindings";

export type SectionName = "field" | "entry" | "fees" | "offers" | "start" | "structure" | "prizes";

const SUBJECTS: Record<SectionName, (Setting | MttRefusal["code"])[]> = {
  field: [
    "min_players",
    "max_players",
    "table_size",
    "final_table_size",
    "first_table",
    "max_tables",
    "redraw_at_tables",
    "through_each_table",
    "shootout",
  ],
  entry: [
    "late_registration_level",
    "max_reentries",
    "reentry_level",
    "reentry_price",
    "entry_kinds",
    "day_ends",
    "share_out_of_range",
    "best_stack_forward",
  ],
  fees: [
    "fee",
    "bounty",
    "mystery_bounty",
    "mystery_needs_bounty",
    "cost_out_of_range",
    "count_knockouts",
    "deductions",
    "deductions_above_whole",
    "deductions_above_buy_in",
    "deductions_above_pool",
  ],
  offers: ["rebuy", "add_on", "add_on_kinds"],
  start: ["start_at_players"],
  structure: [
    "starting_chips",
    "structure_length",
    "break_at_edge",
    "minutes_out_of_range",
    "blinds_out_of_range",
    "small_blind_above_big",
    "limits_out_of_order",
    "structure",
    "chip_colours",
    "chip_out_of_range",
    "chip_listed_twice",
  ],
  prizes: [
    "rounding_unit",
    "guarantee",
    "paid_share",
    "first_share",
    "min_cash",
    "satellite_seats",
    "seat_value",
    "paid_places_out_of_range",
    "prize_out_of_range",
    "prizes_rise",
    "shares_not_whole",
    "award_text",
    "added_money",
    "fixed_prizes",
    "side_prizes",
    "payouts",
    "extra_prizes_above_pool",
    "prize_table_order",
    "prize_table_not_whole",
  ],
};

/** Whether the section holds the field that would put the refusal right. */
export function belongsIn(section: SectionName, refusal: MttRefusal): boolean {
  const setting = ("group" in refusal && refusal.group) || ("setting" in refusal && refusal.setting);
  return SUBJECTS[section].includes(setting || refusal.code);
}
