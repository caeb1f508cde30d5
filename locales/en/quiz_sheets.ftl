### The sheets of a quiz round. They also use messages of quiz.ftl.

## Both sheets

players = Players
questions = Questions
qualifiers = To qualify
not_started = This round has not started.
tied = There is a tie on the qualifying line. These results are not final.
cancelled = This round was cancelled.
result = Result
penalty = Penalty
points = Points

## The rule: one sentence for the format, and then one for each option

rule_swedish10 = Swedish10: { NUMBER($win) } correct to win, and out at a penalty of { NUMBER($lose) }. A miss costs 1 to 4, by correct answers so far.
rule_right_wrong = { NUMBER($win) }○{ NUMBER($lose) }×: { NUMBER($win) } correct to win, and out at miss { NUMBER($lose) }.
rule_streak = { NUMBER($win) }○{ NUMBER($lose) }× with streaks: { NUMBER($win) }pt to win, and out at miss { NUMBER($lose) }. A correct answer on a streak is worth 2.
rule_streak_that_ends = { NUMBER($win) }○{ NUMBER($lose) }× with streaks: { NUMBER($win) }pt to win, and out at miss { NUMBER($lose) }. A correct answer on a streak is worth 2, and ends it.
rule_up_down = Up-down: { NUMBER($win) }pt to win, and out at miss { NUMBER($lose) }. A miss resets the score to 0.
rule_n_by_n = { NUMBER($win) } by { NUMBER($win) }: correct × ({ NUMBER($win) } – misses) must reach { NUMBER($goal) }. Out at miss { NUMBER($lose) }.
rule_freeze = Freeze: { NUMBER($win) } correct to win. The k-th miss sits the player out for k questions.
rule_divide = Divide: from 10pt, { NUMBER($win) }pt to win. Correct adds 10, and the k-th miss divides by k.
rule_paper_higher = Written paper: the higher score ranks first, and then the higher tie-break.
rule_paper_lower = Written paper: the higher score ranks first, and then the lower tie-break.
rule_paper_nearest = Written paper: the higher score ranks first, and then the tie-break nearest to { $to }.
miss_leaves_open = A miss leaves the question open.
out_ranks_last = Those who are out rank last.
question_limit = Question limit: { NUMBER($count) }.
time_limit = Time limit: { NUMBER($minutes) } min.

## The ranking

# In the column of those who qualified.
yes = Yes
rates_by_tier = Share of answers correct, by tier
tier_1 = At 0 correct
tier_2 = At 1–2
tier_3 = At 3–5
tier_4 = At 6 or more
rate = { NUMBER($percent) }% ({ NUMBER($correct) }/{ NUMBER($answers) })
everyone = Everyone
# In results that are shared as text or as a picture.
answers = { NUMBER($correct) }○ { NUMBER($wrong) }×

## The score sheet

legend = ○ correct   × wrong   ( ) void after a correction. A box marks the answer that won, or put a player out.
seats = Seats { NUMBER($first) }–{ NUMBER($last) }
groups_note = Each group of seats lists the questions that it answered. The first also has those that nobody did.
question = No.
notes = Notes
void = Void
removed = Removed
amended = Amended
finished_at = Won or out at
