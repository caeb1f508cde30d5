### The pages for players' and staff's phones.

offline = Offline. This page comes back by itself.
sections = Sections
previous = Previous
next = Next
rows = { NUMBER($first) }–{ NUMBER($last) } of { NUMBER($total) }
close = Close

## A player

key_withdrawn = This link no longer works
key_withdrawn_text = Scan the code on the projector or at the desk again.
games = Games
all_games = All games
no_games = Nothing is under way
no_games_text = Leave this page open. It shows the next game as soon as there is one.
yours = You are in
finished = Finished
tab_now = Now
tab_seats = Seats
tab_structure = Levels
tab_prizes = Prizes
tab_standings = Results
pick = Pick your name
pick_text = This page then opens on your seat, and tells you when you move.
your_name = Your name
no_such_name = Nobody who has entered has that name.
not_me = Not you?
not_entered = You are not in this game.
no_seat_yet = You are in. Seats are not drawn yet.
you_finished = You finished { $place }
you_move = Please move to
move_from = From { $seat }
got_it = Got it
not_started = Not started
multiplier = Multiplier
level = Level
minutes = Min
no_structure = The levels appear once the reel has stopped.
no_prizes = No prizes to show yet.
no_results = Nobody is out yet.
no_players = Nobody is here yet.
tonight = This game
ratings = Ratings
question = Question { NUMBER($number) }
set = Set { NUMBER($number) }
tied = Tied
sudden_death = Sudden death
play_off = Play-off
cancelled = Cancelled
team = Team
qualified = Qualified

## Staff

pair = Pair this device
pair_text = At the main desk, open Sharing and choose a floor phone or a second desk.
code = Code
device_name = Name of this device
device_name_hint = The record shows it beside each thing that is done here.
ask = Ask to be let in
awaiting = Waiting for the desk to approve
awaiting_text = The desk shows this number too.
turned_away = This device was not let in. Ask the desk for a new code.
game = Game
choose_game = Choose a game
tab_tables = Tables
tab_needs = To do
tab_clock = Clock
no_tables = Seats are not drawn yet.
choose_table = Choose a table
all_tables = All tables
just_out = Just out
bust = Bust { $name }
knocked_out_by = Knocked out by
rebuy = Rebuy
add_on = Add-on
with_price = { $what } · { $price }
nothing_to_do = Nothing can be done with this player from here.
moved = Moved
move = { $from } → { $to }
need_bubble = This is the bubble. Hand-for-hand is started at the desk.

## Flights, later days and shootouts

overnight = Play has stopped for the day
you_bagged = Through with { NUMBER($chips) } chips
out_of_flight = Out of this flight
top_envelope = Largest bounty left
awaits_flights = Day 2 follows the flights
out_in_a_flight = Out in a flight
won_table = Through to the next round
day_ends = Time to bag your chips
last_hands = Last { NUMBER($count) } hands
