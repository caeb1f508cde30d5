### A quiz round on the desk.

tab_scores = Scores
tab_answers = Answers
tab_results = Results
tab_questions = Questions
tab_contest = Contest
tab_record = Record
tab_settings = Settings
full_screen = Full-screen board
search_playing = Press / for a name, a seat or a late entry
lobby_hint = In seat order. Choose a name to move a player or change their details.
players = Players
question = Question
question_number = Q{ NUMBER($question) }
qualifiers =
    { $count ->
        [one] 1 qualifies
       *[other] { NUMBER($count) } qualify
    }
last_question = Last question
still_open = Still open to the others
start = Start the round
end = End round
reopen = Reopen
allow_last_question = Allow the last question
last_question_text = Was a question being read? The result waits for your answer.
show_result = Show the result
ending_enough_winners = Every place has been won.
ending_places_filled = Those still in fill the places left.
ending_nobody_left = Nobody is left to answer.
ending_question_limit = That was the last question.
ending_time_limit = Time is up.
ending_by_hand = Ended by hand.
ending_last_set = That was the last set.
ending_panels_filled = Every panel has been taken.
correct = Correct
wrong = Wrong
through = Through
remove = Remove
removed = Removed
correct_for = Correct: { $player }
wrong_for = Wrong: { $player }
won = Won
qualifies = Qualifies
one_from_winning = 1 to win
miss_is_fatal = Miss → out
streak = Streak
sits_out = Sits out { NUMBER($count) }
has_missed = Missed
cost_penalty = Miss +{ NUMBER($points) }
cost_falls_to = Miss → { $points }pt
cost_sits_out = Miss: sit out { NUMBER($count) }
misses_left = { NUMBER($count) } spare
misses_left_alone =
    { $count ->
        [one] Out in 1 more miss
       *[other] Out in { NUMBER($count) } more misses
    }
misses_left_text = Misses in a row that this player can survive
advice = Win { $chance } · even { $accuracy }
advice_text = The chance of winning is { $chance }. An even chance needs { $accuracy } accuracy.
current_question = Current question
no_question_now = No question is being read.
show_answer = Show the answer
skip = Skip
skip_text = Passes over a spoiled question without using up its number
set_ran_out = “{ $name }” has run out. Scoring goes on, and you can choose another set under Questions.
held_for = The room is not shown the previous question, since “{ $round }” may still ask it.
seat = Seat
seat_number = Seat { NUMBER($seat) }
nobody_in_seat = Nobody is in seat { $seat }.
seat_is_no_name = For a late entry, type a name.
earlier_rank = { $place } in the earlier round
shown_name = Name in this round
shown_name_hint = Left empty, it is their own name again.
head_start = Head start
at_most = At most { NUMBER($max) }
rank_by_hand = Rank
unregister = Unregister
recent = Last entries
entry = Entry
no_answers = No answers yet
no_answers_text = Press a player's key for correct, with Shift for wrong, or the full stop for through.
answers_hint = Choose an entry to change or remove it.
void = void
amended = changed
void_not_started = The round had not started.
void_round_over = The round was already over.
void_not_seated = This player is not in the round.
void_has_won = This player had already won.
void_is_out = This player was already out.
void_sits_out = This player was sitting out.
void_has_missed = This player had already missed the question.
void_question_taken = An earlier entry settled the question.
void_not_in_tie = This player was not in the tie.
void_tie_is_gone = The tie is gone.
void_is_locked = This player was locked.
void_not_running = This player was not the runner.
void_set_over = The set was already over.
void_panel_awaited = A panel had yet to be named.
void_no_panel_awaited = Nobody had a panel to name.
void_panel_not_allowed = That panel could not be named.
void_not_in_rule = The rule has no such entry.
amend_what = Change: { $entry }
amend_text = Everything after it is scored again.
amend_hint = Choose what it should have been, to see what that changes.
should_be = It should be
standings_stay = The standings stay as they are.
voided =
    { $count ->
        [one] One later entry becomes void
       *[other] { NUMBER($count) } later entries become void
    }
restored =
    { $count ->
        [one] One later entry counts again
       *[other] { NUMBER($count) } later entries count again
    }
becomes_registering = The round goes back to registration.
becomes_running = The round reopens.
becomes_tied = The round stops with a tie on the qualifying line.
becomes_sudden_death = The round goes to sudden death.
becomes_completed = The round ends.
becomes_cancelled = The round is cancelled.
later_rounds = This changes who qualifies for { $rounds }.
tie = Tie on the qualifying line
tie_places =
    { $count ->
        [one] { NUMBER($players) } players are level for one place.
       *[other] { NUMBER($players) } players are level for { NUMBER($count) } places.
    }
sudden_death_text = A correct answer qualifies, and a miss drops out.
by_earlier_rank = Use the earlier round's rank
by_sudden_death = Play sudden death
by_hand = Choose by hand
who_qualifies = Who qualifies?
settle_tie = Qualify { NUMBER($chosen) } of { NUMBER($places) }
ranking = Ranking
rank = Rank
place = Place
points = { NUMBER($points) }pt
counts_as = counts as { $place }
score = Score
results_so_far = The ranking so far. Qualifiers can be changed once the round is over.
results_final = You can add, remove or replace any qualifier.
places_differ = Places count for seasons, wins and certificates: qualifiers come first, and equals share one.
qualifier_add = Add
qualifier_remove = Remove
qualifier_replace = Replace…
replace_title = Who qualifies in place of { $player }?
marks = Marks
tie_break = Tie-break
score_of = Score of { $player }
tie_break_of = Tie-break of { $player }
invalid_score = { $player }'s score must be a whole number. Esc takes back what was typed.
invalid_tie_break = { $player }'s tie-break must be a number of up to 15 digits. Esc takes back what was typed.
paper_starts = The first score starts the round. The room sees no scores until you show them.
paper_empty = Paste names and scores from a spreadsheet, or type a name in the box above and press Enter.
paper_hint = Enter goes to the next row, and Tab to the tie-break.
paste_marks = Paste scores
pasted_cells = Name, score and tie-break, one player a line
pasted_cells_hint = New names are registered. The tie-break may be left out, and so may the names if the rows are in seat order. With a header, a column of affiliations is kept too.
which_tie_break = Between equal scores, which tie-break is better?
true_figure_needed = Type the true figure, such as 3776 or 3.14.
enter_marks = Enter the scores
move_up = Move { $player } up
move_down = Move { $player } down
reset_order = Reset order
key_correct = Correct, seats 1 to 13: the number row
key_correct_more = Correct, seats 14 to 39
key_wrong = Wrong: hold with the player's key
key_find = Find a name or seat, or enter late
key_found = Correct or wrong for the player opened
tie_break_2 = Tie-break 2
tie_break_3 = Tie-break 3
more_tie_break_of = Tie-break { NUMBER($number) } of { $player }
key_number_pad = Correct, seats 1 to 10: the number pad
key_number_pad_wrong = Wrong, on the number pad: first press
next_is_wrong = The next key is a miss
locked = Locked
runner = Runner
cost_locks = Miss → locked
must_choose = N to be chosen
team = Team
team_name = Name of team { NUMBER($number) }
new_team = A new team
leg = Leg { NUMBER($number) } of { NUMBER($of) } · { NUMBER($to_go) } to go
draw = It is a draw.
sets = Sets
sets_won =
    { $count ->
        [one] 1 set
       *[other] { NUMBER($count) } sets
    }
end_set = End the set
next_set = Start set { NUMBER($number) }
set_last_question_text = Time is up. Was a question being read?
scores_hidden = The room sees the scores when the set ends.
play_off = Play-off
play_off_text = A correct answer goes above the line, and a miss below it. Points do not change.
by_hand_title = Change the score by hand
add_points = Points to add
add_crosses = × to add
state = State
state_playing = Playing
state_win = Won
state_lose = Out
free = Let them answer again
move_to_group = Group
panels = Panels
panel = Panel
panel_take = { $player }: take a panel
panel_clear = { $player }: clear a rival's panel
buzzer = Buzzer
buzzer_for = Buzzed: { $player }
buzzed_by = Buzzed: { $player }
nobody = Nobody
written =
    { $count ->
        [one] 1 correct
       *[other] { NUMBER($count) } correct
    }
score_written = Score the question
written_hint = A player's key marks them correct. With Shift it marks who buzzed.
keep_entry = Change
reveal = Show the room
reveal_to_come =
    { $count ->
        [one] One player is still to be called.
       *[other] { NUMBER($count) } players are still to be called.
    }
reveal_done = The room has seen every qualifier, and no other score.
reveal_from = Call from
reveal_from_top = The top
reveal_from_bottom = The bottom
reveal_band = At a time
reveal_next =
    { $count ->
        [one] Call the next player
       *[other] Call the next { NUMBER($count) }
    }
reveal_all = Call them all
reveal_rest = Show everyone's score
paper_qualifiers =
    { $count ->
        [one] 1 qualifies
       *[other] Top { NUMBER($count) } qualify
    }
