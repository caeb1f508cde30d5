### A quiz round on the projector.

question_label = Question
question_of = { NUMBER($number) } / { NUMBER($limit) }
time_left = Time left
paused = Paused
last_question = Last question
time_up = Time up
rule_swedish10 =
    { $limit ->
        [one] { NUMBER($goal) } correct wins · out at { NUMBER($limit) } penalty point
       *[other] { NUMBER($goal) } correct wins · out at { NUMBER($limit) } penalty points
    }
rule_right_wrong = { NUMBER($goal) }○ wins · { NUMBER($limit) }× is out
rule_points = { NUMBER($goal) }pt wins · { NUMBER($limit) }× is out
rule_no_limit = { NUMBER($goal) }pt wins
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
cost_falls_to = →{ NUMBER($points) }
cost_sits_out = sit { NUMBER($count) }
fatal = LAST
key_penalty = Penalty for the next miss
key_falls_to = Score after the next miss
key_sits_out = Questions sat out for the next miss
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
format_right_wrong = { NUMBER($win) }○{ NUMBER($lose) }×
format_streak = { NUMBER($win) }○{ NUMBER($lose) }× with streaks
format_n_by_n = { NUMBER($win) } by { NUMBER($win) }
