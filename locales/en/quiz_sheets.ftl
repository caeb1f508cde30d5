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
rounds = Rounds
paper_rank = Paper rank
team_points = Team points

## The rule: one sentence for the format, and then one for each option

rule_paper_higher = Written paper: the higher score ranks first, and then the higher tie-break.
rule_paper_lower = Written paper: the higher score ranks first, and then the lower tie-break.
rule_paper_nearest = Written paper: the higher score ranks first, and then the tie-break nearest to { $to }.
rule = { $format }: { $rule }
then_higher = Then the next tie-break, higher first.
then_lower = Then the next tie-break, lower first.
then_nearest = Then the next tie-break, nearest to { $to }.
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
