### The desk's frame, its dialogs, and a poker game in play.

home = Home
close = Close
dismiss = Dismiss
go_back = Go back
done = Done
discard = Discard
delete = Delete
more = More
and_more = …and { NUMBER($count) } more
undo = Undo
redo = Redo
undo_what = Undo: { $headline }
redo_what = Redo: { $headline }
page = { NUMBER($first) }–{ NUMBER($last) } of { NUMBER($total) }
previous_page = Previous page
next_page = Next page
not_a_number = Type a whole number.
not_an_amount = Type a number, such as { NUMBER($example) }.
stale = Gyoji is not answering. What you see may be out of date.
cannot_open = Gyoji cannot open its data
crashed = This window ran into a fault
crashed_help = Nothing is lost, and the clock is still running.
try_again = Try again
welcome = Welcome to Gyoji
welcome_text = You run the game. Gyoji keeps the seats, the clock, the scores and the money.
card_tournament = Poker tournament
card_tournament_text = One table or a thousand. A name and a buy-in are enough to begin.
card_demo = Try a demo night
card_demo_text = A tournament in full swing, with made-up players. Throw it away afterwards.
demo_name = Demo night
discard_demo = Throw away
new_tournament = New tournament
create = Create and register players
running = Running
coming = Coming
finished = Finished
unreadable = Cannot be read
not_started = Not started
registration_open = Registration open
registration_closed = Registration closed
entries = Entries
entries_of_limit = Entries / limit
players_left = Players left
count_left = { NUMBER($count) } left
average = Average
prize_pool = Prize pool
winner =
    { $count ->
        [one] Winner
       *[other] Winners
    }
status_registering = Registering
status_starting = Seats drawn
status_running = Running
status_final_table = Final table
status_heads_up = Heads-up
status_completed = Finished
status_cancelled = Cancelled
cancelled_text = Every payment was refunded.
tab_entrants = Players
tab_floor = Tables
tab_results = Results
tab_record = Record
tab_ledger = Ledger
tab_settings = Settings
clock = Clock
set_clock = Set the clock
minutes_left = Minutes left
seconds_left = Seconds
set_time = Set the time
go_to_level = Go to the start of
next_blinds = Next { $blinds }
last_level = These blinds repeat
break_in = Break in
previous_level = Previous level
next_level = Next level
add_minute = Add a minute
add_minute_short = +1m
take_minute = Take off a minute
take_minute_short = −1m
pause = Pause
resume = Resume
start = Start the clock
draw_seats = Draw seats
starts_at_count =
    { $count ->
        [one] It starts by itself at { NUMBER($count) } player.
       *[other] It starts by itself at { NUMBER($count) } players.
    }
starts_at_time = It starts by itself on { $time }.
registration_state = Registration { $state }
reentry_state = Re-entry { $state }
window_open = open
window_closed = closed
window_until_start = until the start
window_through_level = through level { NUMBER($level) }
window_until = until { $time }
close_registration = Close now
reopen_registration = Reopen
needs = What needs you now
needs_nothing = Nothing at the moment.
need_gap = The clock ran for { $span } while Gyoji was closed or asleep.
give_back = Give it back
let_it_stand = Let it stand
need_shared_table = { $tournament } is also using table { $table }. Change the first table number in the settings.
need_start = The start was set for { $time }.
need_players = The start was set for { $time }, and is waiting for more players.
start_now = Start now
need_put_off = A table break is put off while entries are open.
need_break = Entries have closed, and a table can break.
break_now = Break now
not_yet = Not yet
need_away = { $player } has been away since { $time }.
need_levels = Level { NUMBER($level) } is the last, and its blinds will repeat. You can add more.
need_scaled = The typed prizes make { $typed }. They are scaled to the pool of { $pool }.
need_prize_due = Pay { $player } { $amount }.
need_prize_due_back = { $player } was paid { $amount } too much.
need_owes = { $player } owes { $amount }.
need_owes_back = { $player } is owed { $amount }.
paid = Paid
seat_short = T{ $table } · seat { NUMBER($seat) }
confirm_moves =
    { $count ->
        [one] Confirm move
       *[other] Confirm all
    }
confirm_move = Confirm the move of { $player }
change_move = Change the move of { $player }
overrule_text = Choose another player to go instead, or another free seat.
move_title = Move { $player }
move_text = Choose a free seat, or a player to swap with.
free_seat = Free
on_the_way = on the way
away = away
search = Search
search_registering = Type a name and press Enter to register
search_playing = Type a name to bust, re-enter or register
search_over = Find a player
register_stranger = Register “{ $name }” as a new player
not_entered = Not entered
registered = Registered
finished_in = Finished { $place }
chips =
    { $count ->
        [one] { NUMBER($count) } chip
       *[other] { NUMBER($count) } chips
    }
reentries_made =
    { $count ->
        [one] one re-entry
       *[other] { NUMBER($count) } re-entries
    }
nobody_yet = Nobody has registered yet
nobody_yet_text = Type a name in the box above and press Enter, or paste a whole list.
entrants_hint = { NUMBER($count) } registered, latest first
paste_list = Paste a list
list_names = Names, one a line
list_hint = A name that the club knows is that player. Anyone who has already entered is passed over.
register_list = Register { NUMBER($count) }
action_register = Register
action_re_enter = Re-enter
action_bust = Bust in { $place }
action_move = Move to another seat
action_mark_away = Mark away
action_mark_back = Is back
action_forfeit = Gone home (forfeit)
action_unregister = Unregister and refund
action_void_entry = Void entry and refund
action_correct_finish = Correct this finish
action_insert_finish = Went out earlier
same_hand = With others…
hand_title = Out in the same hand
hand_add = Add someone by name
hand_stack = Stack before the hand
stack_of = Stack of { $player }
hand_hint = At one table, the larger stack finishes higher. Equal or missing stacks, or different tables, make a tie.
bust_many =
    { $count ->
        [one] Bust one player
       *[other] Bust { NUMBER($count) } players
    }
forfeit = Forfeit
forfeit_text = The money stays, the chips leave play, and they take the next place.
forfeit_stack = Chips taken out of play
forfeit_stack_hint = Left empty, it is their last count, or else an average stack.
chip_counts = Chip counts
chips_in_play =
    { $count ->
        [one] { NUMBER($count) } chip in play
       *[other] { NUMBER($count) } chips in play
    }
chips_counted = { NUMBER($counted) } counted of { NUMBER($total) } in play
elsewhere_question = Still playing elsewhere
others_elsewhere =
    { $count ->
        [one] So is one other.
       *[other] So are { NUMBER($count) } others.
    }
seat_anyway = Seat them here too
price_question = What about the payments so far?
payments_mistyped = It was mistyped
payments_made = They really paid it
cancel_tournament = Cancel tournament
cancel_question = Cancel { $name }?
cancel_text = Play ends with no results, and every payment is refunded.
cancel_and_refund = Cancel and refund
delete_tournament = Delete tournament
delete_question = Delete { $name }?
delete_text = Its record, results and ledger are gone for good. Its players stay in the club.
delete_demo_text = Its made-up players go with it.
player = Player
place = Place
prize = Prize
reentries = Re-entries
no_results = No results yet
no_results_text = Places appear here as players go out.
results_hint = Choose a name to correct a finish.
seeded = The seats were drawn with a fixed seed.
correct_title = Correct: { $player }
correct_text = Nothing that came after is undone, and the clock is left alone.
correct_what = What was wrong?
correct_give_to = Wrong name
correct_reorder = Wrong order
correct_remove = Still playing
correct_who = Who really went out?
correct_slot = They finished
slot_above = Just above
slot_tied = Tied with
slot_below = Just below
correct_beside = This player, who is out
someone_else = Someone else
correct_effect = What changes
now = Now
corrected = Corrected
still_playing = Playing
apply_correction = Apply the correction
players = Players
add_player = Add a player
edit_player = Edit name and details
no_players = No players yet
no_match = Nobody matches
no_players_text = Everyone who registers for a tournament is kept here. You can also add them ahead of time.
name = Name
reading = Reading
reading_hint = For search and sorting, such as kana for a name in kanji.
affiliation = Affiliation
note = Note
print = Print
print_text = Print opens the sheet in your PDF viewer.
print_results = Print results
save_pdf = Save as…
sheet_results = Results
sheet_seating_by_name = Seating by name
sheet_seating_by_table = Seating by table
sheet_score_sheet = Score sheet
sheet_contest = Whole contest
sheet_structure = Structure
paper = Paper
paper_a4 = A4
paper_letter = Letter
printing = Making the sheet…
printed = The sheet is ready
missing_characters = The sheet is ready, but no font has these characters: { $characters }
projector = Projector
projectors = Projectors
projectors_open = Projectors ({ NUMBER($count) })
projector_number = Projector { NUMBER($number) }
open_projector = Open another projector
close_projector = Close this projector
projector_place = Where
in_a_window = In a window
monitor = Full screen on monitor { NUMBER($number) }: { $name } { $size }
projector_games = Side by side
projector_scene = Show
scene_play = Follow play
scene_seats = Seat list
screen_may_sleep = This system would not let Gyoji keep the screen awake. Turn off its screen saver for the night.
full_screen = Full-screen clock
leave_full_screen = Back to the desk
preferences = Preferences
language = Language
language_system = As the system
theme = Colours
theme_dark = Dark
theme_light = Light, for bright rooms
volume = Volume { NUMBER($volume) }%
sound_test = Sound test
cue_level = New level
cue_break = Break
cue_last_minute = Last minute
cue_move = Table move
cue_winner = Winner
keys = Keys
keys_text = While a name is being typed, only the F keys act.
key_find = Find a player: just type
key_enter = Register, or open the player found
key_stranger = Register the name as a new player; in play, confirm an entry
key_bust = Bust or re-enter the player found
key_pause = Pause or resume
key_confirm = Confirm all moves
key_undo = Undo
key_redo = Redo
key_full_screen = Full-screen clock
key_leave = Close, or clear the search
key_back = Leave this screen
key_next_part = Top bar, side panel, main part
key_help = This list
more_matches = There are more: keep typing.
returned = Returned
new_sit_and_go = New Sit & Go
card_sit_and_go = Sit & Go
card_sit_and_go_text = Four players, twenty minutes, a prize pool drawn by a roulette, and ratings.
open_lobby = Open the lobby
cue_spin = Reel
cue_prize = Usual prize
cue_big_prize = Rare prize
cue_jackpot = Top prize
cue_timeout = Time out
cue_correct = Correct
cue_wrong = Wrong
new_quiz = New quiz
card_quiz = Buzzer quiz
card_quiz_text = Swedish10, eighteen more formats, or your own rule. One round, or a contest from paper to final.
tags = Tags
tags_hint = Separated by commas, such as: student, beginner
call_off = Cancel
sheet_cash = Cash sheet
club = The club
show_log = Show the log
log_is_in = To report a fault, send gyoji.log from { $folder }
sheet_seat_cards = Seat cards
sheet_receipts = Entry receipts
sheet_prize_list = Prize list
sheet_certificates = Certificates
receipt = Receipt
end_early_question = End the satellite now?
end_early = End it
price_change = { $setting }: from { $old } to { $new }.
price_people =
    { $count ->
        [one] One person is booked as having paid the old price.
       *[other] { NUMBER($count) } people are booked as having paid the old price.
    }
price_drawer = { $amount } in the drawer
price_owed = { $amount } still to collect
price_to_hand_back = { $amount } to hand back
price_settled = nobody owes
other_currency = Type a number. For another currency, choose it under Currency first.
late_entry = Play has begun, so this is a late entry.
late_stranger = Nobody in the club has this name. Play has begun, so this is a late entry by a new player.
action_correct_winner = Someone else won
correct_winner = Who won instead?
bounties_won = bounties { $amount }
knockouts_to_ask = You will be asked again who knocked out { $players }.
status_bagged = Bagged
sheet_bag_tags = Bag tags
sheet_counts_by_name = Counts by name
sheet_counts_by_table = Counts by table
sheet_counts_by_chips = Counts by chips
