### A quiz rule in sentences, and what the editor points out about one.

teams = Teams of { NUMBER($number) }.
chosen = Each player first chooses a number N, which multiplies what their own answers gain and lose.
n_by_n = Points are correct answers × ({ NUMBER($number) } − misses).
odd_by_even = Points are correct answers on odd questions × those on even ones.
stages = Stage s takes s correct answers, and is worth 1pt. A miss in stage 1 sits out one question, and in stage s miss number s − 1 locks. When anyone clears a stage, all counts return to 0 and locks lift.
panels = A correct answer takes a panel, and turns the runs that it encloses. Once, with five or fewer empty, it also clears a rival's panel. Most panels wins.
board = Everyone writes an answer. The buzzer scores as follows.
aql = A team's score is the product of its slots. A team whose slots are all locked loses, and at the limit the higher score wins.
relay = One runner answers for each team, in legs of { $figures } correct. Misses are the team's.
checkpoint = After leg { NUMBER($number) }, the last { $figures } are dropped.
start = Start at { $figures }pt.
floor = Points stop at { $figures }.
correct = Correct: { $figures }pt.
correct_rivals = A correct answer gives each rival { $figures }pt.
streak = A streak adds { $figures }pt, and ends with your own miss or a rival's correct answer.
bonus_ends_streak = The answer that earns it also ends the streak.
miss_subtracts = Miss: { $figures }pt.
miss_resets = A miss resets the score to { $figures }.
miss_divides = A miss divides the score by { $figures }, rounded down.
miss_rivals = A miss gives each rival { $figures }pt.
crosses = The × for a miss: { $figures }.
tiers = A miss costs 1 to 4, by correct answers so far.
sits_out = Questions sat out for a miss: { $figures }.
by_misses = That goes by the misses so far.
by_correct = That goes by the correct answers so far.
through = A through gives everyone { $figures }pt.
others_correct = Anyone else who is correct: { $figures }pt.
others_wrong = Anyone else who is wrong: { $figures }pt.
sole_bonus = A sole correct answer adds { $figures }pt.
wins_at_points = { NUMBER($number) }pt to win.
wins_at_correct = { NUMBER($number) } correct to win.
last_standing =
    { $number ->
        [one] The last one standing wins.
       *[other] The last { NUMBER($number) } standing win.
    }
out_at_crosses = Out at { NUMBER($number) }×.
out_at_penalty = Out at a penalty of { NUMBER($number) }.
out_at_points = Out at { $figures }pt or less.
locks_at_crosses = { NUMBER($number) }× locks a slot until an opponent misses.
rank_by_points = Rank { NUMBER($number) }: points.
rank_by_correct = Rank { NUMBER($number) }: correct answers.
rank_by_fewer_crosses = Rank { NUMBER($number) }: fewer ×.
rank_by_earlier_correct = Rank { NUMBER($number) }: the earlier last correct answer.
rank_by_lasted_longer = Rank { NUMBER($number) }: going out later.
rank_by_paper_rank = Rank { NUMBER($number) }: the paper.
rank_by_earlier_rank = Rank { NUMBER($number) }: the last round.
rank_by_play_off = Rank { NUMBER($number) }: a play-off.
sets_to_win =
    { $number ->
        [one] First to one set. The last one standing takes a set too.
       *[other] First to { NUMBER($number) } sets. The last one standing takes a set too.
    }
sets_carry_over = Points carry over from set to set.
sets_afresh = Each set starts afresh.
sets_hidden = Scores are hidden until a set ends.
set = Set { NUMBER($number) }:
minutes = { NUMBER($number) } min.
questions =
    { $number ->
        [one] One question.
       *[other] { NUMBER($number) } questions.
    }
qualify =
    { $number ->
        [one] The leader qualifies.
       *[other] The best { NUMBER($number) } qualify.
    }
leave =
    { $number ->
        [one] The last one leaves.
       *[other] The last { NUMBER($number) } leave.
    }
miss_leaves_open = A miss leaves the question open.
out_ranks_last = Those who are out rank last.
pause_on_win = The clock stops at each win.
flaw_never_ends = Nobody can win or go out, and there is no limit. It goes on until you end it.
flaw_cannot_win = Nothing adds points, so nobody can reach the goal.
flaw_cannot_go_out = Nothing leads to what would put a player out.
flaw_nobody_falls = The last ones standing win, but nobody can go out.
flaw_starts_as_winner = Everyone starts with enough points to win.
flaw_starts_out = Everyone starts with few enough points to be out.
flaw_starts_below_floor = Everyone starts below the lowest score.
flaw_ranks_after_play_off = A play-off settles every tie, so what comes after it is never used.
