### Printed sheets and spreadsheets. Where a sheet says the same as a screen, it uses the screen's message.

## Every sheet

# In the title bar of a PDF viewer.
document_title = { $name } – { $sheet }
printed_at = Printed { $time }
page = { NUMBER($page) } / { NUMBER($pages) }
name = Name
total = Total
percent = { $number }%

## Results

entries = Entries
knockouts = Knockouts
outcome = Outcome
won_seat = Seat won
in_play = Still in play. These results are not final.
cancelled = This tournament was cancelled.
seeded = Drawn with a fixed seed: the draws were repeatable, not random.
deal_icm = The prizes follow a deal by ICM.
deal_chip_chop = The prizes follow a deal by chip chop.
deal_even = The prizes follow a deal in equal shares.
deal_typed = The prizes follow a deal on agreed amounts.
left_to_play = { $amount } was left to play for.
no_entries = Nobody has entered.
no_names = Heads were counted, and no names were kept.

## Seating

alternates = Waiting for a seat
no_seats = Nobody is seated.

## Structure

table_size = Table size
table_seats =
    { $count ->
        [one] { NUMBER($count) } seat
       *[other] { NUMBER($count) } seats
    }
late_registration = Late registration
through_level = Through level { NUMBER($level) }
through_break = Through the break after level { NUMBER($level) }
after_level = Once level { NUMBER($level) } ends
reentry_terms = Up to { NUMBER($limit) }, through level { NUMBER($level) }
everyone_antes = Paid by everyone
big_blind_antes = Paid by the big blind
minutes = Minutes
elapsed = Elapsed
registration_closes = Registration closes
reentry_closes = Re-entry closes
registration_and_reentry_close = Registration and re-entry close
colour_up = Colour up: { $chips }
no_levels = There are no levels.
pool_part = Of which to the prize pool
fee_part = Of which fee
bounty_part = Of which bounty
progressive = { $amount }, progressive
each_reentry = Each re-entry
chips =
    { $chips ->
        [one] { NUMBER($chips) } chip
       *[other] { NUMBER($chips) } chips
    }
chips_for =
    { $chips ->
        [one] { $price } for { NUMBER($chips) } chip
       *[other] { $price } for { NUMBER($chips) } chips
    }
up_to = Up to { NUMBER($limit) } a player
unlimited = Unlimited
satellite_seats =
    { $count ->
        [one] { NUMBER($count) } seat
       *[other] { NUMBER($count) } seats
    }
seat_for_every = A seat for every { $amount }
prizes_so_far = Prizes for the entries so far

## Sit & Gos and ratings

rated = Rated
unrated = Unrated
rating_before = Rating before
rating_change = Change
rating_after = Rating after
multipliers_and_prizes = Multipliers and prizes
chance = Chance
stack_depths = Starting stacks in big blinds, by level
wins = Wins
no_ratings = No rated game has finished.
# In results that are shared as text or as a picture.
rating_changed_by = Rating { $change }

## The evening's accounts

evening = The evening’s accounts
finished_games = Finished games
started_at = Time
winner = Winner
won_and_lost = Won and lost
buy_ins = Buy-ins
prizes = Prizes
net = Net
no_evening_games = No Sit & Go of this evening has finished.

## A season

standings = Season standings
last_game = Last game
counted_games = Games counted
no_season_games = No game of this season has finished.
points_by_table = Points from 1st place down: { $points }.
between_points = { " / " }
points_by_formula = Points for place P of N players: { $formula }.
formula_linear = N − P + 1
formula_percent = 100 × (N − P + 1) ÷ N
formula_square_root = 10 × √(N ÷ P)
formula_logarithm = 10 + 10 × log₂(N ÷ P)
taking_part = Taking part adds { $points }.
best_games =
    { $count ->
        [one] Only each player’s best game counts; a score in brackets is dropped.
       *[other] Only each player’s best { NUMBER($count) } count; a score in brackets is dropped.
    }
