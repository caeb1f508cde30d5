### Contests, the rounds that lead to one another, and question sets.

contest = Contest
name = Contest name
new = A new contest
join = Put in a contest
join_another = Move to another contest
all_come_along = All { NUMBER($count) } rounds move together.
on_its_own = This round is on its own. A contest keeps rounds together, from the paper to the final.
stages = Stages
stage = Stage { NUMBER($number) }
next_hint = Once this round is completed, the next can be made from its ranking.
players = Players
players_to_places = { NUMBER($players) } → { NUMBER($qualifiers) }
question_reached = Question
time_left = Time left
first_place = 1st place
count_players =
    { $count ->
        [one] 1 player
       *[other] { NUMBER($count) } players
    }
more_players = and { NUMBER($count) } more
from_qualifiers = The qualifiers of { $rounds }
from_others = Those who did not qualify in { $rounds }
from_everyone = Everyone from { $rounds }
flag_changed = Its players need a look
flag_reopened = An earlier round is open again
reopened = “{ $round }” is no longer completed, so who plays in this round may change.
corrected = An earlier round's result has changed.
leave = No longer due here: { $names }.
come_in = Now due here: { $names }.
follow = Change the players
cannot_follow = They cannot be changed now. { $reason }
keep = Keep them as they are
go_on_to = Go on to { $round }
next_round = Next round
create_round = Create round
sources = From
take = Who plays
take_qualifiers = Qualifiers
take_others = The others
take_everyone = Everyone
rules = Rules
same_rules = Same as this round
in_each_group = In each group
final = Final
second_chance = Second chance
round_number = Round { NUMBER($number) }
source_unfinished = “{ $round }” is not completed yet. Play it first, or leave it out.
already_made = “{ $round }” has already been made from these players.
head_start = Head start
band_through = From seed { NUMBER($from) } to seed
add_band = Add head starts by rank
remove_band = Remove this head start
questions = Questions
question_set = Question set
set_option =
    { $count ->
        [one] { $name } (1 question)
       *[other] { $name } ({ NUMBER($count) } questions)
    }
set_number = Question set { NUMBER($number) }
set_name = Name of the set
no_sets = No questions yet
no_sets_text = A round can be scored without them. Paste a set from a spreadsheet, and the desk shows each question as it comes. The room sees one only after it is over.
paste_set = Paste a question set
pasted_rows = Rows from a spreadsheet
pasted_rows_hint = Copy the columns for number, question and answer. The numbers and a header row may be left out.
add_set = Add questions
add_questions =
    { $count ->
        [one] Add 1 question
       *[other] Add { NUMBER($count) } questions
    }
use_set = Use in this round
put_away = Put away
delete_set = Delete set
delete_set_text = Its questions are gone for good. Finished rounds keep their scores, without the text.
in_use = This round reads from this set: { NUMBER($count) } left. Press ▷ to go on from another row.
used_up = This round has read to the end of this set. Choose another, or paste more.
not_in_use = Not in use here. It would go on from where the contest has got to, or from a row's ▷.
reads_none = This round reads no questions. Sets are kept for the rounds that do.
current = Now
used = Used
read_again = Read again from question { $number }
read_from = Read from question { $number }
edit_question = Edit question { $number }
show_answers = Show answers
hide_answers = Hide answers
hidden = Hidden
number = No.
question = Question
answer = Answer
by_tier = Correct and wrong, by tier
tier = A miss costs { NUMBER($tier) }
all_tiers = All tiers
whole_round = Whole round
all_swedish_rounds = All Swedish10 rounds
correct_rate = ○ { NUMBER($correct) } ({ NUMBER($percent) }%)
wrong_rate = × { NUMBER($wrong) } ({ NUMBER($percent) }%)
history = Quiz history
no_history = No quiz rounds yet
no_history_text = A round appears here once this player has played it to the end.
round = Round
date = Date
rank = Rank
rank_of = { $rank } of { NUMBER($players) }
score = Score
qualified = Qualified
dealing = Groups are
dealing_snake = Snake
dealing_in_turn = In turn
dealing_courses = Courses
course_name = Name of course { NUMBER($number) }
course_rules = Rules of course { NUMBER($number) }
course_places = Players
add_course = Add a course
remove_course = Remove course { NUMBER($number) }
preferences = Preferences
preferences_hint = Type the numbers of each player's courses, the most wanted first, such as 2 1 3. Places go by rank.
preference_of = Courses wanted by { $player }
reading = Reading
note = Note for the reader
print_all = Print the contest
group_label =
    { $number ->
        [1] A
        [2] B
        [3] C
        [4] D
        [5] E
        [6] F
        [7] G
        [8] H
        [9] I
        [10] J
        [11] K
        [12] L
       *[other] { NUMBER($number) }
    }
