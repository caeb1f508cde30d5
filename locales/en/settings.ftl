### A game's settings and templates. A message that is named after a setting is also its name in failures and in the record.

name = Name
name_example = Friday Deepstack
buy_in = Buy-in
buy_in_hint = 0 is a freeroll
currency = Currency
points = Points
starting_chips = Starting chips
min_players = Fewest players
max_players = Player limit
table_size = Seats at a table
final_table_size = Seats at the final table
first_table = First table number
late_registration_level = Late registration, last level
late_registration_hint = Open to the end of that level; 0 is off
max_reentries = Re-entries each
max_reentries_hint = 0 is off
reentry_level = Re-entry, last level
start = Start
start_by_hand = By hand
start_at_count = At a player count
start_at_time = At a set time
start_at_players = Players to start at
start_date = Date
start_date_hint = Year-month-day
start_time = Time
start_time_hint = 24-hour, as in 19:30
no_such_time = There is no such date and time.
structure = Blind structure
ante_payer = Ante paid by
ante_everyone = Everyone
ante_big_blind = BB
all_minutes = Minutes for every level
column_level = Level
column_small_blind = Small blind
column_big_blind = Big blind
column_ante = Ante
column_minutes = Minutes
playing_now = Playing now
insert_level = Insert a level after { $name }
insert_break = Insert a break after { $name }
remove = Remove { $name }
add_level = Add a level
payouts = Prizes
payouts_tiers = By number of entries
payouts_shares = Own percentages
payouts_amounts = Own amounts
payouts_tiers_hint = Two places are paid up to 6 entries, three up to 18, four up to 27 and five up to 54. From 55, one entry in eight is paid.
payouts_shares_hint = In percent of the pool. They must add up to 100.
payouts_amounts_hint = An amount for each place.
add_place = Pay another place
total = Total { $total }
rounding_unit = Round prizes to
rounding_unit_hint = Left empty, it goes by the buy-in
section_field = Players and tables
section_entry = Late entry
field_summary = { NUMBER($min_players) } to { NUMBER($max_players) } players, { NUMBER($table_size) } to a table
late_summary = Through level { NUMBER($level) }
no_late_summary = No late registration
reentry_summary =
    { $count ->
        [one] One re-entry
       *[other] { NUMBER($count) } re-entries
    }
no_reentry_summary = No re-entry
structure_summary =
    { $count ->
        [one] One level, { $length }
       *[other] { NUMBER($count) } levels, { $length }
    }
preview = Preview
preview_entries = With this many entries
length = All levels
depth = Starting depth
places_paid =
    { $count ->
        [one] { NUMBER($count) } place is paid.
       *[other] { NUMBER($count) } places are paid.
    }
live_hint = A change applies when you leave its field, and can be undone.
over_hint = The game is over, so only its name and its amounts can still be corrected.
template = Template
template_classic = Classic
template_card_room = Card room
template_summary =
    { NUMBER($starting_chips) } chips
    { NUMBER($minutes) }-minute levels
    { NUMBER($table_size) }-handed
keep_template = Keep as a template
keep = Keep
template_name = Template name
template_name_hint = It replaces a template of the same name.
template_kept = Template “{ $name }” kept
delete_template = Delete the template “{ $name }”
delete_template_text = Games made from it keep their settings.
min_buy_in = Lowest buy-in
min_multiplier = Guaranteed multiplier
multipliers = Multipliers
multiplier = Multiplier
weight = Weight
stack_big_blinds = Stack, BB
expected_minutes = Expected minutes
symbols = Symbols
chip_scale = Chip scale
call_seconds = Call for players, seconds
time_bank = Time bank
rated = Rated
rated_from = Rated from a buy-in of
rating = Rating
rating_scale = Scale
rating_k = K
rating_reference_minutes = Minutes at which K applies
rating_exponent = Exponent
rating_second_minimum = 2nd gains at least
rating_protected_up_to = Protected up to
starting_rating = Starting rating
rating_cap = Highest rating shown
held_back = This change waits until it is put right. Your other changes apply.
template_standard = Standard
more_templates = More formats
fewer_templates = Fewer formats
template_round_prizes = Round prizes
sng_name = Sit & Go { NUMBER($number) }
sng_template_summary = { $low } to { $high } · { NUMBER($minutes) }-minute levels
host = Host
host_hint = The first to join; it can be left empty
min_buy_in_hint = At least { $amount }
multipliers_summary =
    { $count ->
        [one] { NUMBER($count) } result, { $low } to { $high }
       *[other] { NUMBER($count) } results, { $low } to { $high }
    }
row_of = Row { NUMBER($row) }: { $name }
row = row { NUMBER($row) }
chance = { NUMBER($percent) }%
add_multiplier = Add a multiplier
prizes_in = Prizes in
prizes_shares = % of the pool
prizes_buy_ins = Buy-ins
symbol_copper = Copper
symbol_gold = Gold
symbol_gold_block = Gold block
symbol_diamond = Diamond
symbol_diamond_block = Diamond block
symbol_star = Star
chip_scale_hint = Multiplies blinds and stacks
sng_structure_summary =
    { $count ->
        [one] { NUMBER($count) } level, chips × { NUMBER($scale) }
       *[other] { NUMBER($count) } levels, chips × { NUMBER($scale) }
    }
on = On
off = Off
time_bank_summary = { NUMBER($base) } s a turn, and a bank of up to { NUMBER($most) } s
time_bank_base = Base time, seconds
time_bank_timeout_cost = Less for each timeout
time_bank_gain = Bank gains each turn
time_bank_most = Bank holds at most
rated_by_buy_in = By the buy-in
is_rated = Rated
is_unrated = Unrated
rating_exponent_hint = 0.5 is the square root, 1 is linear
section_lobby = Lobby
lobby_summary = A call lasts { NUMBER($seconds) } s
mean_multiplier = Mean multiplier
return_to_players = Return to players
house_loses = More goes back to the players than they pay in: the house loses over time.
try_million = Try a million draws
trial = Drawn against expected
trial_row = { NUMBER($drawn) } of { NUMBER($expected) } expected
trial_legend = The bar is what was drawn, and the mark what was expected.
format = Format
win_point = Win at
lose_point = Out at
double_ends_streak = A 2-point answer ends the streak
miss_leaves_open = A miss leaves the question open
out_ranks_last = Players who are out rank last
qualifiers = Qualifiers
question_limit = Question limit
time_limit_minutes = Time limit in minutes
show_questions = Show the room each question once it is over
share_questions = Read the same questions as the other groups
advice_accuracy = Accuracy for practice advice
paper_tie_break = Tie-break
groups = Groups
more_tie_breaks = Further tie-breaks
pause_on_win = Stop the clock at each win
team_size = Players in a team
team = Team
rule = Rule
rule_scoring = Points come from
rule_start = Starting points
rule_floor = Lowest score
rule_correct = Correct adds
rule_correct_rivals = Correct adds to each rival
rule_streak_bonus = A streak adds
rule_miss = A miss
rule_miss_by = A miss costs
rule_miss_rivals = A miss adds to each rival
rule_crosses = × for a miss
rule_sits_out = Questions sat out
rule_through = A through adds to everyone
rule_others_correct = Others, if correct
rule_others_wrong = Others, if wrong
rule_sole_bonus = A sole correct answer adds
rule_win = Wins by
rule_out = Out by
rule_legs = Legs
leg_quota = Correct answers in a leg
leg_drops = Teams dropped after a leg
sets = Sets
sets_to_win = Sets to win
set_qualify = Qualify after a set
set_leave = Leave after a set
starting_crosses = Starting ×
chosen_number = Chosen number (N)
course = Course
fee = Fee
guarantee = Guarantee
bounty = Bounty
rebuy = Rebuys
add_on = Add-ons
reentry_price = Re-entry price and stack
collect_later = Collect money later
awards = Prizes that are not cash
satellite = Satellite
max_tables = Tables available
chip_set = Chip set
clock_only = Clock only
players = Players
price = Price
chips = Chips
limit = Limit for each player
through_level = Last level
paid_share = Share of the field paid, %
first_share = First prize, % of the pool
min_cash = Minimum cash
satellite_seats = Seats
seat_value = Value of a seat
template_short = Short
template_hard = Hard
template_lenient = Lenient
round_name_example = Saturday practice
section_rule = Rule
section_ending = Qualifiers and limits
section_options = Options
means_correct_to_win = Win at (correct)
means_points_to_win = Win at (points)
means_n = N (win at N × N)
means_starting_points = Starting points
means_stages_to_win = Stages
means_quota_of_leg = Correct in each leg
means_penalty_to_go_out = Out at (penalty)
means_misses_to_go_out = Out at (misses)
means_minus_to_go_out = Out at (minus points)
means_misses_to_lock = Locked at (misses)
means_questions_sat_out = Questions sat out
tie_break_higher = Higher is better
tie_break_lower = Lower is better
tie_break_nearest = Nearest estimate
tie_break_target = The true figure
none = None
yes = Yes
no = No
advice_hint = In percent. The desk then shows each player's chance of winning.
no_limits = None: it goes on until you end it, or everyone has finished
qualifiers_summary =
    { $count ->
        [one] 1 qualifies
       *[other] { NUMBER($count) } qualify
    }
question_limit_summary =
    { $count ->
        [one] 1 question
       *[other] { NUMBER($count) } questions
    }
round_cancelled_hint = The round is cancelled, so its other settings are fixed.
upset_question = This changes what has been played
change_anyway = Change the rules
would_be_win = { $player } would have won.
would_be_lose = { $player } would be out.
would_be_playing = { $player } would be back in play.
would_qualify = { $player } would qualify.
would_not_qualify = { $player } would no longer qualify.
would_void =
    { $count ->
        [one] 1 answer would no longer count.
       *[other] { NUMBER($count) } answers would no longer count.
    }
would_restore =
    { $count ->
        [one] 1 void answer would count again.
       *[other] { NUMBER($count) } void answers would count again.
    }
would_become = The round's status would be: { $status }.
would_flag = “{ $round }” took its players from this round, and would be flagged.
cancel_round = Cancel round
cancel_round_text = Play ends with no ranking, and nobody qualifies.
delete_round = Delete round
delete_round_text = Its record and ranking are gone for good. Its players stay in the club, and in any later round.
extra_entries = Re-entries and rebuys
minutes_available = Time available, in minutes
break_every = Break every, minutes
break_minutes = Break length, minutes
template_turbo = Turbo
template_deep = Deep
section_fees = Fee and bounty
section_offers = Rebuys and add-ons
fee_hint = On top, for the house
price_hint = For the prize pool
progressive = Progressive bounty
collect_later_hint = Whatever a player buys is owed until you mark it paid.
bounty_none = None
bounty_fixed = Fixed
bounty_progressive = Progressive
bounty_fixed_hint = Whoever knocks a player out wins their bounty.
bounty_progressive_hint = Half of a bounty is paid, and half goes onto the head of whoever won it.
bounty_amount = Bounty on each player
bounty_amount_hint = On top of each entry
pays_in_all = A player pays { $amount } in all.
entry_cost = An entry costs
sold_in_break = Sold only in the break after level { NUMBER($last) }.
sold_never = Never on sale: it opens no sooner than it closes, at level { NUMBER($last) }.
sold_between = Sold from { $from } to { $to }.
from_registration = registration
end_of_level = the end of level { NUMBER($level) }
end_of_break = the end of the break after level { NUMBER($level) }
after_level_hint = 0 is from registration
through_break = And the break after it
own_reentry = Own price and stack
reentry_own_price = Re-entry price
reentry_chips = Re-entry chips
prize_kind = Paid in
prize_kind_cash = Cash
prize_kind_other = Not cash
guarantee_hint = The house makes up any shortfall
satellite_by_off = Off
satellite_by_seats = A number of seats
satellite_by_value = Seats of a set value
satellite_by_seats_hint = Play ends when that many are left, and each wins the same.
satellite_by_value_hint = The pool buys as many seats as it can, and what is over goes to the next place.
award_example = Trophy
awards_hint = The takings count as fees, and the room is shown no money.
award_kind = kind of prize
award_kind_points = Points
award_kind_tickets = Tickets
award_kind_text = Text
won_points =
    { $count ->
        [one] 1 point
       *[other] { NUMBER($count) } points
    }
won_tickets =
    { $count ->
        [one] 1 ticket
       *[other] { NUMBER($count) } tickets
    }
band = { $from }–{ $to }
max_tables_hint = When they are full, entries wait
payouts_curve = Curve, for large fields
payouts_curve_hint = From first prize down to the minimum cash, in round numbers and bands.
rebuy_price = Rebuy price
rebuy_fee = Rebuy fee
rebuy_chips = Rebuy chips
rebuy_limit = Rebuy limit, each
rebuy_after = Rebuys open after level
rebuy_through = Rebuys, last level
add_on_price = Add-on price
add_on_fee = Add-on fee
add_on_chips = Add-on chips
add_on_limit = Add-on limit, each
add_on_after = Add-ons open after level
add_on_through = Add-ons, last level
no_limit = No limit
first_share_hint = Usually about 30 for 100 entries, and 18 for 1,000
rounding = Rounding
rounding_nearest = To the nearest
rounding_down = Down, the rest to 1st
cancelled_hint = The game is cancelled, so only its name can change.
edits_kept = What you changed is kept over this template.
drop_edits = Use the template as it is
count_knockouts = Count knockouts
deductions = Deductions
added_money = Added money
entry_kinds = Other kinds of entry
add_on_kinds = Other add-ons
fixed_prizes = Fixed prizes
side_prizes = Side prizes
amount = Amount
place = Place
payouts_table = Own table
payouts_table_hint = Percentages by the number of entries. Each row applies until the next one does, and adds up to 100.
day_ends = First day ends
best_stack_forward = Best stack forward
balancing = Balancing tables
redraw_at_tables = Redrawing seats
shootout = Shootout
through_each_table = Through from each table
seeded_bracket = Seeded bracket
mystery_bounty = Mystery bounty
bounty_mystery = Mystery
bounty_mystery_hint = The bounties form one pool. From a set moment, each knockout wins an envelope from it.
