## A league's money, in a tournament's settings and on its sheets

corrections = Prizes and deductions
percent = Percent
deductions_hint = They come off the prize pool, and the projector shows what is left. Fees and bounties are not touched.
deduction = Deduction
add_deduction = Add a deduction
deduction_name = Deduction { NUMBER($number) }
basis = Taken as
basis_percent = Percent of the pool
basis_per_entry = For each entry
basis_sum = A sum for the night
goes_to = Goes to
no_pot = No season’s pot
pot_of = Pot of { $name }
added_from = Added from
added_from_outside = A sponsor or the club
added_hint = It goes into the prize pool, and is not the house’s overlay.
pot_has = { $amount } is left in this pot.
share_of_pool = { $percent }%
amount_per_entry = { $amount } an entry
off_the_pool = Comes off the prize pool
comes_off_the_pool = Comes off the prize pool: { $list }
gross_pool = Before deductions
kept_back = Kept back from the pool
paid_beyond_pool = Added to pay the prizes
for_staff_line = { $name }, for the staff
need_deductions = The deductions come to { $amount }, which the pool does not cover. The last ones get less.

## Further kinds of entry and add-on

add_entry_kind = Add another kind of entry
entry_kind_name = Entry { NUMBER($number) }
entry_kind = Kind of entry
usual_entry = Usual
add_add_on_kind = Add another add-on
add_dealers_add_on = Add a dealer’s add-on
add_on_kind_name = Add-on { NUMBER($number) }
dealers_add_on = Dealer’s add-on
for_staff = All of it goes to the staff
goes_to_staff = Goes to the staff
kind_for_all = { $name } for everyone
kind_for_all_hint = Sells it to everyone at a table who may still have one.
rebuy_bounty = Carries a new bounty
rebuy_bounty_hint = The bounty is paid again on top of the rebuy, and the knockout before it stands.
with_new_bounty = With a new bounty
count_knockouts_hint = The desk asks who knocked each player out, for a season’s points.
knockouts_short = KOs
knockout_text = It counts for each who shared it. This replaces anyone named before.
name_winners = Record the knockout

## Bonus chips

bonus_chips = Bonus chips
bonus_for = Bonus chips for { $player }
bonus_text = They add to the chips in play, and not to the prize pool.
bonus_give = Give
bonus_take_back = Take back { NUMBER($chips) }
bonus_fact = { NUMBER($chips) } bonus chips

## Prizes

pay_as_typed = Pay as typed
scale_to_pool = Scale to the pool
if_they_miss = If they miss the pool
as_typed_ask = Ask
table_row = From { NUMBER($count) } entries
table_entries = Entries from
add_table_row = Add a row
extra_prizes_hint = Fixed prizes and side prizes come off the pool before it is divided.
fixed_prize_place = Fixed prize for place
add_fixed_prize = Add a fixed prize
add_side_prize = Add a side prize
high_hand = High hand
side_prize_name = Side prize { NUMBER($number) }
won_by = Won by
not_given = Not given yet
give_side_prize = Give…
change_side_prize = Change…
who_won = Who won { $name }?
side_prize_text = { $amount }. Several players share it equally.
nobody = Nobody
need_side_prize = Nobody has been given { $name }, { $amount }. Until then it is kept back.
side_prize_included = { $name }, { $amount }, went to { $winners }, and is included above.

## Grids from a spreadsheet

paste_grid = Paste or open…
paste_structure = Blinds from a spreadsheet
paste_structure_text = Copy the rows of levels and breaks, with their headings if they have any. They replace the structure here.
paste_prizes = Prizes from a spreadsheet
paste_prizes_text = Copy a list of percentages or amounts, or a table with a row or a column for each number of entries.
pasted_cells = Cells from a spreadsheet
open_grid_file = Open a file…
use_grid = Use these
grid_levels =
    { $count ->
        [one] One level, { $length } in all
       *[other] { NUMBER($count) } levels, { $length } in all
    }
grid_places =
    { $count ->
        [one] One place is paid
       *[other] { NUMBER($count) } places are paid
    }
grid_rows =
    { $count ->
        [one] A table with one size of field
       *[other] A table with { NUMBER($count) } sizes of field
    }

## Running a game again

run_again = Run again
run_again_text = A new game with the same settings. This one stays as it is.
same_players = With the same players
no_players = With nobody registered

## A season's points

expression = Formula
start_from = Start from
choose_preset = A usual formula…
preset_players_beaten = A point for each player beaten, and each knockout
preset_less_for_rebuys = Dr. Neau’s: less for those who rebuy
preset_field_and_buy_in = By the size of the field and the buy-in
preset_share_of_pool = By the prize pool
preset_podium_bonus = With a bonus for the first three
preset_net_winnings = Winnings less what was spent
names_of_night = Of the night
names_of_player = Of the player
names_of_functions = Functions
formula_help = Use + − * / ^, comparisons, and brackets. Name a step with “name = …;”. Money is in whole units.
sample_rebuys = Their rebuys
sample_knockouts = Their knockouts
no_value_divides_by_zero = the formula divides by zero
no_value_undefined = the formula takes a root or a logarithm that does not exist
no_value_too_large = the formula gives too large a number
unscored = { $name } scores nothing for anyone: { $why }.
sample_unscored = Such a game would score nothing for anyone: { $why }.
points_by_own_formula = Points are given by the league’s formula, { $formula }.
weight = Weight
weight_of = Weight of { $name }
winnings = Winnings
spent = Spent
how_scored = { $points } × { $weight }
night_facts = { NUMBER($players) } players · buy-in { $buy_in } · prize pool { $pool }

## Adjustments and the pot

adjustments = Adjustments
adjusted = Adjusted
adjustments_hint = Points that are given or taken by hand, such as an opening balance. They are never dropped.
no_adjustments = No adjustments
adjust = Adjust points…
adjust_title = Adjust a player’s points
adjust_way = Give or take
adjust_give = Give
adjust_take = Take
find_player = Find a player
reason = Reason
reason_example = Opening balance
record_adjustment = Record it
adjustment_recorded = { $player }: { $points } points
remove_adjustment = Remove the adjustment for { $player }
adjustment_removed = Adjustment removed
pot = Season’s pot
pot_summary = { $left } left · { $collected } collected · { $spent } spent
