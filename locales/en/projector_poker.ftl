### A poker game on the projector.

idle = Gyoji
stale = Connection lost. This screen may be out of date.
page = Page { NUMBER($page) } of { NUMBER($pages) }
registration_open = Registration open
registration_until_start = Registration open until the start
registration_through_level = Registration open through level { NUMBER($level) }
registration_closes = Registration closes { $time }
registration_closed = Registration closed
reentry_open = Re-entry open
reentry_until_start = Re-entry until the start
reentry_through_level = Re-entry through level { NUMBER($level) }
reentry_closes = Re-entry closes { $time }
reentry_closed = Re-entry closed
welcome = Welcome
starts_soon = Starting soon
starts = Starts
starts_at = Starts at { $time }
starts_at_count =
    { $count ->
        [one] Starts at { NUMBER($count) } player
       *[other] Starts at { NUMBER($count) } players
    }
more_to_go = { NUMBER($count) } more to go
players_in = Players / limit
buy_in = Buy-in
freeroll = Freeroll
who_is_in = Who is in
nobody_yet = Register at the desk
find_seat = Find your seat
name = Name
players_left = Players / entries
average_stack = Average stack
largest_stack = Largest stack
smallest_stack = Smallest stack
chips_in_play = Chips in play
break_in = Break in
pool = Prize pool
places_paid =
    { $count ->
        [one] { NUMBER($count) } place paid
       *[other] { NUMBER($count) } places paid
    }
blinds = Blinds
next_blinds = Next { $blinds }
new_blinds = New blinds apply from the next hand
last_level = Blinds stay at this level
last_minute = Last minute
after_break = Blinds after the break
resumes = Play resumes at { $time }
table_move = Table move
more_moves = { NUMBER($count) } more at the desk
take_seat = Take your seat
move_withdrawn = Move withdrawn
stays = { $name } stays
eliminated = Eliminated
left_in =
    { $count ->
        [one] { NUMBER($count) } player left
       *[other] { NUMBER($count) } players left
    }
final_table = Final table
heads_up = Heads-up
entries =
    { $count ->
        [one] { NUMBER($count) } entry
       *[other] { NUMBER($count) } entries
    }
cancelled = Tournament cancelled
refunds = Buy-ins are refunded at the desk
