### A quiz round on the projector.

time_left = Time left
paused = Paused
last_question = Last question
time_up = Time up
places =
    { $count ->
        [one] One place
       *[other] Top { NUMBER($count) } qualify
    }
earlier_rank = Seed { NUMBER($rank) }
reach = 1 TO WIN
streak = STREAK
sits_out = SITS OUT { NUMBER($count) }
has_missed = MISSED
new_tier = RISK UP
in_tie = TIED
qualified = QUALIFIED
cost_penalty = +{ NUMBER($points) }
cost_falls_to = → { $points }
cost_sits_out = sit { NUMBER($count) }
fatal = LAST
key_penalty = Penalty for the next miss
key_falls_to = Score after the next miss
key_misses_left = Misses to spare
key_fatal = Out on the next miss
correct = Correct
wrong = Wrong
still_open = Wrong · still open
through = Through
answer = Answer
being_marked = Results to follow
nobody_yet = Waiting for the players
tie = Tie on the line
tie_for =
    { $count ->
        [one] { NUMBER($players) } players for one place
       *[other] { NUMBER($players) } players for { NUMBER($count) } places
    }
wins = Winner
qualifiers = Qualifiers
ranking = Ranking
points = { NUMBER($points) }pt
cancelled = Round cancelled
question_label = Question
question_number = { NUMBER($number) }
question_of = { NUMBER($number) } / { NUMBER($limit) }
question_over = Q{ NUMBER($number) }
wins_correct = { NUMBER($goal) } correct wins
wins_circles = { NUMBER($goal) }○ wins
wins_points = { NUMBER($goal) }pt wins
wins_match = { NUMBER($goal) } wins
wins_stages = Clear stage { NUMBER($goal) } to win
wins_panels = Most panels wins
wins_last_standing =
    { $goal ->
        [one] The last one standing wins
       *[other] The last { NUMBER($goal) } win
    }
wins_set = { NUMBER($goal) }○ takes the set
wins_set_points = { NUMBER($goal) }pt takes the set
out_penalty =
    { $limit ->
        [one] out at { NUMBER($limit) } penalty point
       *[other] out at { NUMBER($limit) } penalty points
    }
out_crosses = { NUMBER($limit) }× is out
out_points = { $limit }pt is out
out_locks = { NUMBER($limit) }× locks
stakes = ○ { $gain }  × { $loss }
and = {" · "}
team_places =
    { $count ->
        [one] One team goes through
       *[other] Top { NUMBER($count) } teams qualify
    }
paper_rank = Paper { $place }
qualified_as = R{ NUMBER($stage) } #{ NUMBER($rank) }
locked = LOCKED
cost_locks = lock
set = Set { NUMBER($number) }
set_label = Set
set_of = { NUMBER($number) } / { NUMBER($of) }
first_to = First to { NUMBER($count) } sets
takes_set = Takes set { NUMBER($number) }
scores_hidden = Scores are shown when the set ends
for_the_lead = { NUMBER($players) } players for the lead
to_stay = { NUMBER($players) } players, and { NUMBER($count) } can stay
written =
    { $count ->
        [one] 1 correct
       *[other] { NUMBER($count) } correct
    }
draw = Draw
winners = Winners
to_come = { NUMBER($count) } more to come
line_up = The players are about to be called
take_panel = Take a panel
clear_panel = Attack chance
set_over = Set { NUMBER($number) } is over
key_cost = What the next miss costs
with_streak = { $says } · STREAK
reach_and_fatal = WIN OR OUT
leg = Leg { NUMBER($number) } · { NUMBER($to_go) } to go
called = Qualified
called_so_far = Called so far
