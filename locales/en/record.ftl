### A game's record and ledger. A message that is named after a kind of happening is given that happening's facts, and
### the game's `$currency`.

comma = { ", " }
time = Time
what = What happened
empty = Nothing has happened yet
empty_text = Every registration, move and elimination is written here as it happens.
undid = Undone: { $headline }
redid = Redone: { $headline }
registered = { PERSON($player) } registered
list_registered =
    { $count ->
        [one] { NUMBER($count) } player registered
       *[other] { NUMBER($count) } players registered
    }
re_entered = { PERSON($player) } re-entered
unregistered = { PERSON($player) } unregistered
entry_voided = Entry of { PERSON($player) } voided
refunded = { MONEY($amount, $currency) } refunded
paid = { PERSON($player) } paid { MONEY($amount, $currency) }
paid_back = { PERSON($player) } got { MONEY($amount, $currency) } back
payments_corrected =
    { $count ->
        [one] One player's payment corrected
       *[other] Payments of { NUMBER($count) } players corrected
    }
prize_handed_over = { MONEY($amount, $currency) } handed to { PERSON($player) }
registration_opened = Registration reopened
registration_closed = Registration closed
seats_drawn = Seats drawn for { NUMBER($count) }
started = Clock started
started_automatically = Started automatically
switched_to_start_by_hand = The start is now by hand
paused = Clock paused
resumed = Clock resumed
time_added = { DURATION($span) } added
time_taken_off = { DURATION($span) } taken off
stepped_to_level = Clock set to level { NUMBER($level) }
stepped_to_break = Clock set to the break
gap_returned = { DURATION($span) } given back
out = { PERSON($player) } out in { ORDINAL($place) }
out_tied = { PERSON($player) } out, tied { ORDINAL($place) }
forfeited = { PERSON($player) } forfeited in { ORDINAL($place) }
finish_given_to = Corrected: { PERSON($other) } went out, not { PERSON($player) }
finish_put_above = Corrected: { PERSON($player) } finished just above { PERSON($other) }
finish_tied_with = Corrected: { PERSON($player) } tied with { PERSON($other) }
finish_put_below = Corrected: { PERSON($player) } finished just below { PERSON($other) }
finish_removed = Corrected: { PERSON($player) } is still in
away = { PERSON($player) } is away
back = { PERSON($player) } is back
chips_counted =
    { $count ->
        [one] One stack counted
       *[other] { NUMBER($count) } stacks counted
    }
seated = { PERSON($player) } sits at { SEAT($seat) }
move_announced = { PERSON($player) } to move to { SEAT($seat) } ({ REASON($reason) })
move_withdrawn = { PERSON($player) } stays
moved = { PERSON($player) } moved to { SEAT($seat) }
moves_made =
    { $count ->
        [one] { NUMBER($count) } player moved
       *[other] { NUMBER($count) } players moved
    }
break_put_off = Table break put off
put_off_ended = Table break no longer put off
settings_changed = Changed: { SETTINGS($settings) }
won = { PERSON($player) } wins
reopened = Play reopened, with the clock paused
cancelled = Cancelled
for = For
money_in = In
money_out = Out
balance = Balance
ledger_empty = No payments yet
ledger_empty_text = Each buy-in, refund and prize gets a line here.
ledger_buy_in = Buy-in
ledger_re_entry = Re-entry
ledger_rebuy = Rebuy
ledger_add_on = Add-on
ledger_bounty = Bounties
ledger_refund = Refund
ledger_price_correction = Price corrected
ledger_settlement = Settled
ledger_prize = Prize
ledger_prize_correction = Prize corrected
called_for_players = Call for players put out
multiplier_drawn = The reel stopped on { MULTIPLIER($multiplier) }
multiplier_kept = The multiplier stays as it was drawn
ledger_house = House
left_round = { PERSON($player) } taken off the round
seat_changed = { PERSON($player) } moved to seat { NUMBER($number) }
head_start_set = { PERSON($player) }'s head start is { NUMBER($points) }
field_updated = Players changed to follow the earlier round
field_kept = Players kept despite the earlier round's change
round_started = Round started
answered_correct = Q{ NUMBER($question) } { PERSON($player) } correct
answered_wrong = Q{ NUMBER($question) } { PERSON($player) } wrong
went_through = Q{ NUMBER($question) } through
amended_to_correct = Q{ NUMBER($question) } changed to { PERSON($player) } correct
amended_to_wrong = Q{ NUMBER($question) } changed to { PERSON($player) } wrong
amended_to_through = Q{ NUMBER($question) } changed to through
answer_removed = Entry for Q{ NUMBER($question) } removed
answers_voided =
    { $count ->
        [one] One later entry is void
       *[other] { NUMBER($count) } later entries are void
    }
won_place = { PERSON($player) } wins in { ORDINAL($place) }
went_out = { PERSON($player) } is out
questions_chosen = Questions chosen
questions_put_away = Question set put away
question_skipped = Question skipped
last_question_allowed = Last question allowed after time
round_ended = Round over
round_ended_by_hand = Round ended by hand
round_reopened = Round reopened
tie_broken_by_rank = Tie broken by the earlier round
tie_broken_by_hand = Tie broken by hand
sudden_death_begun = Sudden death
qualifier_added = { PERSON($player) } added to the qualifiers
qualifier_removed = { PERSON($player) } taken off the qualifiers
qualifier_replaced = { PERSON($player) } qualifies in place of { PERSON($other) }
paper_marked = { PERSON($player) }'s score entered
papers_marked =
    { $count ->
        [one] { NUMBER($count) } score entered
       *[other] { NUMBER($count) } scores entered
    }
ranked_by_hand = { PERSON($player) } put { ORDINAL($place) } by hand
order_reset = Order by hand taken back
starting_crosses_set = { PERSON($player) } starts with { NUMBER($count) }×
number_chosen = { PERSON($player) } chose N = { NUMBER($number) }
team_joined = { PERSON($player) } joined team { NUMBER($number) }
team_named = Team { NUMBER($number) } renamed
moved_to_other_group = { PERSON($player) } moved to another group
moved_from_other_group = { PERSON($player) } came from another group
answers_written = Q{ NUMBER($question) }: { NUMBER($count) } correct
points_adjusted = { PERSON($player) } { $change } by hand
declared_winner = { PERSON($player) } made a winner by hand
declared_out = { PERSON($player) } put out by hand
declared_playing = { PERSON($player) } back in play by hand
panel_named = Panel { NUMBER($number) }
entry_amended = Entry { NUMBER($number) } changed
set_ended = Set ended
set_begun = Next set started
set_taken = { PERSON($player) } takes set { NUMBER($number) }
player_revealed = { PERSON($player) } shown to the room
players_revealed = { NUMBER($count) } players shown to the room
rest_revealed = Whole ranking shown to the room
round_cancelled = Round cancelled
rebought = { PERSON($player) } rebought
added_on = { PERSON($player) } took an add-on
rebuys_sold =
    { $count ->
        [one] One rebuy
       *[other] { NUMBER($count) } rebuys
    }
add_ons_sold =
    { $count ->
        [one] One add-on
       *[other] { NUMBER($count) } add-ons
    }
rebuy_voided = { PERSON($player) }'s rebuy voided
add_on_voided = { PERSON($player) }'s add-on voided
marked_paid = { PERSON($player) }'s entry is paid
marked_owing = { PERSON($player) } still owes the entry
paid_by_ticket = { PERSON($player) } paid by ticket
entered_free = { PERSON($player) }'s entry is free
award_handed_over = Prize handed to { PERSON($player) }
knocked_out_by = { PERSON($other) } knocked out { PERSON($player) }
knockout_cleared = Nobody has { PERSON($player) }'s bounty
deal_made = Deal made among { NUMBER($count) }
deal_withdrawn = Deal withdrawn
heads_entered =
    { $count ->
        [one] One entry
       *[other] { NUMBER($count) } entries
    }
heads_out =
    { $count ->
        [one] One out
       *[other] { NUMBER($count) } out
    }
heads_corrected = Count corrected
waits = { PERSON($player) } waits for a seat
locked = { PERSON($player) } locked to their seat
unlocked = { PERSON($player) } unlocked
seat_closed = { SEAT($seat) } closed
seat_opened = { SEAT($seat) } opened
break_order_set = Break order set
table_added = Table added
table_closed = Table { DIGITS($table) } closed
tables_released = Tables break as usual again
table_named = Table { DIGITS($table) } named “{ $text }”
table_unnamed = Table { DIGITS($table) } goes by its number
hand_for_hand_started = Hand-for-hand started
hand_begun = Hand { NUMBER($number) }
out_in_one_hand = { NUMBER($count) } out in this hand, placed together
hand_for_hand_ended = Hand-for-hand ended
race_added = Chip race: { NUMBER($chips) } more in play
race_took = Chip race: { NUMBER($chips) } fewer in play
race_changed_nothing = Chip race: no change in the chips in play
penalty_rounds =
    { $count ->
        [one] { PERSON($player) } sits out one round
       *[other] { PERSON($player) } sits out { NUMBER($count) } rounds
    }
penalty_chips =
    { $chips ->
        [one] { PERSON($player) } loses { NUMBER($chips) } chip as a penalty
       *[other] { PERSON($player) } loses { NUMBER($chips) } chips as a penalty
    }
penalty_served = { PERSON($player) } has served the penalty
disqualified = { PERSON($player) } disqualified in { ORDINAL($place) }
clock_called = Clock called
call_ended = Called clock stopped
message_shown = Message: “{ $text }”
message_taken_down = Message taken down
table_halted = Table { DIGITS($table) } told to stop play
bonus_given = Bonus chips for { PERSON($player) }: { NUMBER($chips) }
bonus_given_to_many = Bonus chips for { NUMBER($count) } players: { NUMBER($chips) } each
side_prize_given = Side prize for { PERSON($player) }
side_prize_taken_back = Side prize taken back
imported = Imported from another program
redrawn = Every seat drawn again
round_drawn = Next round drawn for { NUMBER($count) }
made_a_flight = Opened as a flight
last_hands_drawn = Last { NUMBER($count) } hands drawn
bagged =
    { $count ->
        [one] { NUMBER($count) } bag, with { NUMBER($chips) } chips
       *[other] { NUMBER($count) } bags, with { NUMBER($chips) } chips
    }
unbagged = The bags have to be entered again
day_resumed = Next day started
flights_taken =
    { $count ->
        [one] { NUMBER($count) } bag taken over from the flights
       *[other] { NUMBER($count) } bags taken over from the flights
    }
flights_kept = Left as it was, though a flight has changed
envelopes_listed = Envelopes listed
envelope_opened = Envelope for knocking out { PERSON($player) }: { MONEY($amount, $currency) }
paper_ranks_renewed = The paper’s corrected ranks were taken over
