### Why something was not done. Each message is named after a code from the core, and is given the facts beside that code.
### `$player` is the name of the player, and `$currency` is that of the game.

nothing_to_undo = There is nothing to undo.
nothing_to_redo = There is nothing to redo.
nothing_to_change = That is how it already is.
already_started = The tournament has already started.
not_started = The tournament has not started. Start the clock first.
already_finished = The tournament is finished. Undo or correct the last elimination to play on.
already_cancelled = The tournament was cancelled. Undo brings it back.
seats_already_drawn = The seats are already drawn. Undo the draw to draw again.
seats_not_drawn = The seats are not drawn yet.
too_few_players = It takes { NUMBER($min) } players to start, with { NUMBER($players) } in so far. Register more, or lower the minimum.
no_players_given = Name at least one player.
player_listed_twice = { $player } is named twice.
not_registered = { $player } is not registered in this tournament.
already_registered = { $player } is already in.
already_out = { $player } is already out.
still_playing = { $player } is still playing.
registration_closed = Registration is closed. Reopen it to add a player.
tournament_full = That would pass the limit of { NUMBER($max) } players. Raise it in the settings.
too_many_entries = A tournament holds at most { NUMBER($max) } entries.
reentry_off = { $player } is out, and re-entry is off. Turn it on in the settings.
reentry_limit = { $player } has used every re-entry (the limit is { NUMBER($max) }).
reentry_closed = Re-entry is closed, so { $player } cannot come back. Its last level is in the settings.
unregister_after_start = Play has started. Forfeit { $player }, or void the entry if it was a mistake.
nothing_owed = Nothing is owed to or by { $player }.
nobody_would_be_left = Someone has to win the hand: that would leave nobody in.
stack_out_of_range = The stack of { $player } must be from 1 to { NUMBER($max) }.
already_paused = The clock is already paused.
not_paused = The clock is already running.
no_such_period = The structure has no such level or break.
time_out_of_range = The clock holds at most { NUMBER($max_hours) } hours.
no_pending_move = No such move is waiting to be confirmed.
no_such_seat = Table { DIGITS($table) }, seat { NUMBER($seat) } is not in play.
seat_taken = Table { DIGITS($table) }, seat { NUMBER($seat) } is taken, or someone is on their way to it.
already_moving = { $player } is already moving.
move_does_not_help = That move would not level the tables. To make it anyway, move the player by hand.
final_table_is_drawn = Final table seats are drawn. Confirm them, then swap players by hand.
no_break_to_put_off = No table break is waiting that could be put off.
entries_closed = A break can be put off only while entries are open.
table_in_use = Another tournament is using table { DIGITS($table) }. Choose another first table.
setting_out_of_range = { SETTING($setting) } must be from { NUMBER($min) } to { NUMBER($max) }.
buy_in_out_of_range = The buy-in must be from 0 to { MONEY($max_amount, $currency) }.
more_players_than_limit =
    { $players ->
        [one] The player limit cannot be below the { NUMBER($players) } who has entered.
       *[other] The player limit cannot be below the { NUMBER($players) } who have entered.
    }
price_change_needs_answer = A price that people have paid is changing. Say whether the earlier payments were mistyped or really made.
structure_length = A structure has from 1 to { NUMBER($max) } rows.
break_at_edge = A structure begins and ends with a level, not a break.
minutes_out_of_range = Row { DIGITS($row) } of the structure must last from 1 to { NUMBER($max) } minutes.
blinds_out_of_range = Level { NUMBER($level) } needs a big blind of at least 1, and blinds and ante from 0 to { NUMBER($max) }.
small_blind_above_big = In level { NUMBER($level) } the small blind is above the big blind.
paid_places_out_of_range = From 1 to { NUMBER($max) } places can be paid.
prize_out_of_range = Give { ORDINAL($place) } a prize above 0, of at most 15 digits.
prizes_rise = The prize for { ORDINAL($place) } is larger than the one above it.
shares_not_whole = The shares add up to { $percent }%. They must make 100%.
data_in_use = Another program has this club's data open. Close the other Gyoji or gyoji-cli, then try again.
data_too_new = This data was written by a newer Gyoji and has been left untouched. Update Gyoji to open it.
storage_failed = The data could not be read or saved, and nothing was changed: { $detail }. Check that the disk has room and can be written, then try again.
file_failed = { $path } could not be used: { $detail }
window_failed = That did not work: { $detail }
unknown_game = There is no tournament with id { DIGITS($game) }.
game_unreadable = This tournament's record cannot be read, and has been left untouched: { $detail }
unknown_player = There is no player with id { DIGITS($id) }.
name_empty = Type a name.
text_too_long = “{ $text }…” is longer than { NUMBER($max) } characters.
list_too_long = A list holds at most { NUMBER($max) } names.
name_listed_twice = “{ $text }” is in the list twice. Remove one, and if they are two people, add the second from the search box.
name_ambiguous = The club has more than one “{ $text }”. Take the name off the list and pick the right one from the search box.
everyone_entered = Everyone in the list has already entered.
playing_elsewhere = { $player } is still playing in { $tournament }.
before_last_command = That time is earlier than the last command's, at { DATETIME($at) }.
roster_too_large = The list is larger than { NUMBER($limit_megabytes) } MB. Split it, or save only the sheet that holds it.
roster_too_many_rows = The list has more than { NUMBER($limit) } rows.
roster_is_workbook = This is an archive, or a workbook that is locked, damaged or of another kind. Save the list as XLSX, ODS or CSV, with no password.
roster_not_text = This file is not a list. Save the list as XLSX or CSV.
roster_unreadable_text = The text on line { DIGITS($line) } is damaged, or in another encoding. Save the list again as UTF-8.
roster_empty = The list has no names or questions in it.
roster_no_name_column = The header on line { DIGITS($line) } has no name column. Call one “Name”.
roster_ambiguous_columns = On line { DIGITS($line) }, the columns “{ $first }” and “{ $second }” mean the same. Rename or remove one.
roster_ambiguous_header = Line { DIGITS($line) } may be a title, a header or a player. Begin the list with a header that has a “Name” column.
roster_ambiguous_separator = Line { DIGITS($line) } may be one name or several columns. Add a header with a “Name” column, or put such names in quotation marks.
roster_extra_cells =
    { $columns ->
        [one] Line { DIGITS($line) } has more cells than the list's { NUMBER($columns) } column. Put text that holds a separator in quotation marks, or give every column a heading.
       *[other] Line { DIGITS($line) } has more cells than the list's { NUMBER($columns) } columns. Put text that holds a separator in quotation marks, or give every column a heading.
    }
roster_unclosed_quote = A quotation mark on line { DIGITS($line) } is never closed.
roster_unsure_columns = It is not clear what the cells on line { DIGITS($line) } are, or which is the name. Give the columns headings such as “Name” and “Club”.
roster_half_names = The header on line { DIGITS($line) } has only half of the name, and the column “{ $text }” may hold the rest. Head the two “First name” and “Last name”.
roster_ambiguous_end = From line { DIGITS($line) }, which begins “{ $text }”, the rows may be totals or another table.
roster_multiple_choice = The header on line { DIGITS($line) } has options to choose from, so it is not clear which column is the answer. Keep one column headed “Answer”.
roster_cut_question = The question or the answer on line { DIGITS($line) } seems to be cut in two at a comma or a semicolon. Put it in quotation marks.
roster_error_cell = Line { DIGITS($line) } has the error { $text } in place of a question or an answer. Mend the formula, or put an apostrophe before it if it is meant.
roster_unknown_encoding = “{ $text }” is not the name of an encoding. Some that are: utf-8, shift_jis, windows-1252, macintosh.
roster_no_such_row = No player of the list begins on line { DIGITS($line) }.
roster_maybe_same_person = Lines { DIGITS($other_line) } and { DIGITS($line) } both have “{ $text }”, but differ. They may be one person or two.
roster_which_member = It is not clear which of the club's players “{ $text }” on line { DIGITS($line) } is, if any.
roster_maybe_no_player = “{ $text }” on line { DIGITS($line) } may be a title or a total. If it is no player, take it off the list.
on_line = Line { DIGITS($list_line) }: { $message }
not_in_this_game = That does not apply to this kind of game.
table_full = A Sit & Go seats exactly four, and this one is full. Open another game.
needs_four = A Sit & Go starts only with four players, and has { NUMBER($players) }.
reel_turning = The reel is still turning. Wait for it, or skip it.
stacks_needed = Places in a Sit & Go are never shared, so give each stack at the start of the hand.
button_needed = The stacks were equal, so say which seat had the button.
seat_out_of_range = The seat must be from 1 to { NUMBER($max) }.
places_are_distinct = Places in a Sit & Go are never shared. Put one above the other.
time_bank_off = The time bank is switched off. Turn it on in the settings.
buy_in_under_minimum = The buy-in must be at least { MONEY($min_amount, $currency) }.
multiplier_already_drawn = The multiplier is already drawn, so its table can no longer change.
multiplier_rows = The table holds from 1 to { NUMBER($max) } multipliers.
multiplier_under_minimum = The multiplier in row { DIGITS($row) } is under the guaranteed minimum of { MULTIPLIER($min_multiplier) }.
multiplier_listed_twice = The multiplier in row { DIGITS($row) } is in the table twice.
weight_negative = The weight in row { DIGITS($row) } is negative.
weights_all_zero = Every weight is 0, so nothing could be drawn.
row_out_of_range = Row { DIGITS($row) }: { SETTING($setting) } must be from { NUMBER($min) } to { NUMBER($max) }.
row_prizes_invalid = Row { DIGITS($row) } must pay one to three places, each above 0 and no more than the place before.
row_shares_not_whole = The prizes in row { DIGITS($row) } add up to { $percent }% of the pool. They must make 100%.
list_has_columns = The line that begins “{ $text }” has several columns. Copy only the column of names.
round_empty = Nobody is in this round yet. Register a player first.
round_full = A round holds at most { NUMBER($max) } players.
round_not_started = The round has not started. Start it first.
round_already_started = The round has already started.
round_not_finished = The round is still being played. End it first.
round_over = The round is over. Undo, or correct an entry, to open it again.
round_was_over = The round had already ended by then, so that answer could not count.
not_ended_by_hand = Only a round that was ended by hand can simply be reopened. Raise its limit, or correct an entry.
everyone_would_qualify = With { NUMBER($qualifiers) } to qualify and { NUMBER($players) } playing, there is nothing to play for. Register more players, or lower the qualifiers.
player_has_won = { $player } has already won, and takes no more answers.
player_is_out = { $player } is out, and takes no more answers.
player_sits_out =
    { $count ->
        [one] { $player } sits out this question.
       *[other] { $player } sits out { NUMBER($count) } more questions, this one included.
    }
player_has_missed = { $player } has already missed this question. It is open to the others, or can go through.
player_has_answered = { $player } has answers in this round. Remove those entries first.
could_not_answer = { $player } was not allowed to answer question { NUMBER($question) }.
question_taken = That question was settled by an earlier entry. Change that one instead.
no_such_entry = There is no such entry. The round has { NUMBER($count) }.
too_many_answers = A round holds at most { NUMBER($max) } entries. End it, and go on in a new one.
no_question_set = This round has no question set to skip in.
no_time_limit = This round has no time limit. Set one in its settings.
time_is_up = Time is up. Only the question that was being read can still be allowed, until the result is shown.
time_is_not_up = The time limit has not ended this round.
no_tie = There is no tie on the qualifying line.
tie_needs_breaking = There is a tie on the qualifying line. Break it first.
not_in_tie = { $player } is not in the tie.
earlier_ranks_tied = An earlier round does not separate these players. Play sudden death, or choose by hand.
choose_exactly = Choose exactly { NUMBER($count) } of the tied players.
already_qualified = { $player } has already qualified.
not_qualified = { $player } has not qualified.
no_head_starts = These rules have no head starts: everyone starts level.
head_start_too_large = A head start can be at most { NUMBER($max) }, or it would win by itself.
position_out_of_range = Give a position from 1 to { NUMBER($max) }.
nobody_to_take = Those rounds give nobody to take. Choose other rounds, or take everyone.
not_on_paper = A paper round takes marks, not answers.
only_on_paper = Only a paper round takes marks, or an order by hand.
paper_cannot_change = A round cannot change between paper and buzzers once it has started.
score_out_of_range = { $player }'s score must be within { NUMBER($max) } of zero.
tie_break_out_of_range = { $player }'s tie-break must be within { NUMBER($max) } of zero.
too_many_tags = A player can have at most { NUMBER($max) } tags.
name_taken = Someone else in this round already goes by “{ $text }”.
unknown_season = There is no season with id { DIGITS($id) }.
demo_in_season = A demo night cannot be part of a season, as its players are made up.
points_table_too_long = A table of points holds at most { NUMBER($max) } places.
too_many_points = A place, or taking part, can give at most { NUMBER($max) } points.
best_out_of_range = The number of best games that count must be from 1 to { NUMBER($max) }.
unknown_contest = There is no such contest.
unknown_question_set = There is no such question set.
no_such_question =
    { $count ->
        [one] There is no such row. The set has { NUMBER($count) } question.
       *[other] There is no such row. The set has { NUMBER($count) } questions.
    }
question_set_in_use = “{ $round }” is reading from this set. End that round, or give it another set.
earlier_round_unfinished = “{ $round }” is not completed, so its ranking is not final.
marks_do_not_fit =
    { $count ->
        [one] There is { NUMBER($count) } score
       *[other] There are { NUMBER($count) } scores
    } for { $players ->
        [one] { NUMBER($players) } player
       *[other] { NUMBER($players) } players
    }. Copy the names too, or one score for each seat.
true_value_needed = These tie-breaks are estimates, so the paper needs the true value. Set its tie-break to the nearest estimate (paper_tie_break), and paste them again.
affiliation_differs = “{ $text }” is in this round with the affiliation “{ $affiliation }”. If it is the same person, make the two agree; if not, add the other to the club first.
not_a_tie_break = “{ $text }” on line { DIGITS($line) } is not a number that a tie-break can be: up to 15 digits, with no unit.
paste_empty = Nothing in the pasted text can be used. Copy the cells from a spreadsheet, with all their columns.
paste_too_large = The pasted text is larger than { NUMBER($limit_megabytes) } MB.
paste_too_many_rows = The pasted text has more than { NUMBER($limit) } rows.
paste_ambiguous_quote = A cell on line { DIGITS($line) } has a tab in it, or a quotation mark that is not closed. Take the tab out, or close the quotation.
paste_ambiguous_columns = On line { DIGITS($line) }, the columns “{ $first }” and “{ $second }” mean the same. Rename one, or leave it out.
paste_above_header = Line { DIGITS($line) } is above the header, but looks like a row of the list. Copy from the header down, or move the line below it.
questions_need_header = On line { DIGITS($line) } it is not clear which cells are a question and its answer. Head the columns “Question” and “Answer”, or copy only those two.
marks_need_header = It is not clear which cells are the names and the scores. Put a header above them: “Name”, “Score” and, if there is one, “Tie-break”.
score_missing = Line { DIGITS($line) } has a tie-break but no score.
question_missing = Line { DIGITS($line) } has an answer but no question.
answer_missing = Line { DIGITS($line) } has no answer. Copy the question and answer columns together.
name_missing = Line { DIGITS($line) } has no name.
not_a_whole_number = “{ $text }” on line { DIGITS($line) } is not a whole number that a score can be.
part_out_of_range = { SETTING($group) }: { SETTING($setting) } must be from { NUMBER($min) } to { NUMBER($max) }.
cost_out_of_range = A price, with its fee and bounty, can be at most { MONEY($max_amount, $currency) }.
period_empty = { SETTING($setting) }: the period closes before it opens.
needs_cash_prizes = { SETTING($setting) } needs cash prizes. Turn it off, or pay cash.
needs_names = { SETTING($setting) } needs named players, which a clock-only tournament does not have.
already_sold = { SETTING($setting) } cannot be turned off, since some are sold. End its period, or void those first.
award_text = The prize for { ORDINAL($place) } needs a text of 1 to { NUMBER($max) } characters.
chip_colours = A chip set has 1 to { NUMBER($max) } colours.
chip_out_of_range = The chips in row { DIGITS($row) } need a value from 1 to { NUMBER($max_value) }, and a count from 1 to { NUMBER($max_count) }.
chip_listed_twice = Chips of { NUMBER($value) } are listed twice.
rebuys_off = This tournament has no rebuys. They can be turned on in its settings.
rebuys_not_open = Rebuys open when level { NUMBER($level) } ends.
rebuys_closed = The rebuy period is over.
rebuy_limit = { $player } has reached the limit on rebuys, which is { NUMBER($max) }.
add_ons_off = This tournament has no add-ons. They can be turned on in its settings.
add_ons_not_open = Add-ons open when level { NUMBER($level) } ends.
add_ons_closed = The add-on period is over.
add_on_limit = { $player } has reached the limit on add-ons, which is { NUMBER($max) }.
nobody_can_add_on = Everyone who could have an add-on has had one.
no_such_purchase = { $player } has bought none to take back.
knocked_out_too = { $player } went out in the same hand, and cannot take a bounty from it.
not_one_tie = Name everyone in one tie, and nobody else.
still_waiting = { $player } is still waiting for a seat.
disqualified = { $player } was disqualified, and cannot come back.
player_locked = { $player } is locked to their seat. Unlock them first.
no_seat_free = Every seat is taken. Add a table, or re-enter the player as an alternate.
seat_closed = Seat { NUMBER($seat) } at table { DIGITS($table) } is closed. Open it first.
not_balancing = Only a balancing move goes by the blinds. Players off a breaking table draw for seats.
no_such_table = Table { DIGITS($table) } is not in play.
table_listed_twice = Table { DIGITS($table) } is listed twice.
table_name_taken = Another table is called “{ $text }”.
too_many_table_names = At most { NUMBER($max) } tables can have names.
too_many_characters = That is longer than { NUMBER($max) } characters.
too_few_seats = Table { DIGITS($table) } needs two open seats to play. Close the table instead.
too_few_for_table = There are too few players to seat two at every table.
no_room_elsewhere = The tables would not seat everyone. Add a table first.
hand_for_hand_is_on = The clock stands during hand-for-hand. Go to the next hand, or end it.
hand_for_hand_is_off = Hand-for-hand is not on.
race_out_of_range = A race can change the chips in play by at most { NUMBER($max) }.
penalty_out_of_range = A penalty is at most { NUMBER($max) } chips and { NUMBER($max_rounds) } rounds.
clock_only = This tournament has a head count, and no names or seats.
not_clock_only = Heads are counted only in a clock-only tournament.
clock_only_cannot_change = A tournament cannot change between names and a head count once anyone is in.
heads_below_zero = A count cannot go below zero.
no_deal = No deal has been made.
deal_stands = That would change what the deal divides. Withdraw the deal first.
deal_needs_cash = A deal needs cash prizes to divide.
deal_is_stale = The players have changed since those stacks were typed. Start the deal again.
alternates_waiting = Alternates are still waiting. Seat or refund them first.
deal_players = A deal is among 2 to { NUMBER($max) } players.
deal_prizes = Give from 1 to { NUMBER($players) } prizes: no more than there are stacks. Leave out the places that are already decided.
deal_stack = Stack { DIGITS($row) } must be a number above zero, and at most 9 × 10^15.
deal_prize = The prize for { ORDINAL($place) } must be a number from zero to 9 × 10^15.
stack_missing = Type { $player }'s stack.
amount_missing = Type an amount of zero or more for { $player }.
left_to_play_out_of_range = What is left to play for can be at most { MONEY($max_amount, $currency) }.
deal_does_not_add_up = The amounts add up to { MONEY($typed_amount, $currency) }, but there is { MONEY($amount, $currency) } to share.
called_off = Cancelled. Nothing was changed.
not_a_picture = That file is not a picture that Gyoji can read. Use a PNG, JPEG or WebP file.
picture_damaged = That picture is damaged, or cut short.
picture_too_large = That picture is larger than { NUMBER($limit_megabytes) } MB.
picture_too_many_pixels = That picture has more than { NUMBER($limit_megapixels) } megapixels.
too_few_chips =
    { $count ->
        [one] These chips cannot make { NUMBER($count) } stack of 20 big blinds, with four of the smallest chip, and still colour up. Add chips or a larger value, or expect fewer entries.
       *[other] These chips cannot make { NUMBER($count) } stacks of 20 big blinds, each with four of the smallest chip, and still colour up. Add chips or a larger value, or expect fewer entries.
    }
no_structure_fits = No structure for this field lasts that long or ends that soon. The nearest takes { DURATION($span) }.
player_erased = Player #{ DIGITS($id) } was erased, and can no longer be changed or registered.
erasing_unfinished = Erasing is not finished, so the details may still be in a file: { $detail }. Gyoji tries again at its next start.
same_player = Those two are one player already.
played_together = Both are in “{ $text }”, so they cannot be one person. If one entry was a mistake, remove it there first.
not_merged = Player #{ DIGITS($id) } is not merged into anyone.
would_be_in_twice = That would put { $player } in this game twice, under two records that were merged since. Separate them on the player’s page first.
game_is_sound = Game { DIGITS($game) } can be read, so there is nothing to recover.
game_in_no_backup = No backup has this game in a state that can be read. Nothing was changed.
recovery_loses_steps = This game can be recovered only as it stood at { DATETIME($at) }. Anything done in it after that is in no backup.
data_missing = The club's data file is gone from its folder.
data_damaged = The club's data file is damaged ({ $detail }). It has been kept.
not_a_club_file = { $path } is not a Gyoji backup or club file. Nothing was changed.
not_a_template_file = { $path } is not a Gyoji template. Nothing was changed.
file_damaged = { $path } is damaged ({ $detail }). Nothing was changed.
file_too_new = { $path } was written by a newer Gyoji. Update Gyoji to open it. Nothing was changed.
file_is_own = { $path } is where Gyoji keeps the club's data or its backups. Choose another place.
template_too_large = { $path } is larger than { NUMBER($max) } MB, which no template is. Nothing was changed.
unknown_template = This game has no kept template called “{ $text }”.
not_a_colour = A colour is written as six digits from 0 to 9 and A to F, such as #1F6FB2.
no_winners_yet = Certificates are for the winners of a game that has been played to its end.
roster_too_many_cells = The list has more than { NUMBER($limit) } filled cells. Remove the columns that are not needed.
roster_unpacks_too_large = The workbook unpacks to more than { NUMBER($limit_megabytes) } MB. Save only the list's sheet, or save it as CSV.
roster_no_such_sheet = The workbook has no sheet “{ $text }”.
roster_ambiguous_sheets = The sheets “{ $first }” and “{ $second }” could each be the list.
roster_names_are_numbers = The list has no header, and from line { DIGITS($line) } its first column holds numbers, not names. Put a header with a “Name” column above the players.
roster_columns_clash = Columns { NUMBER($first) } and { NUMBER($second) } are taken as the same thing. Leave one of them out.
roster_needs_name = No column is taken as the name. Choose one.
roster_needs_question = Choose one column as the question and one as the answer.
unknown_import = That import has already been taken back, or never happened.
import_overtaken = More has happened in { $tournament } since this import. Undo that first, or take people out one by one.
import_taken_back = That import was taken back, so it cannot be redone. Import the list again.
was_already_out = { $player } was out by then, and cannot have won this bounty.
no_such_exit = { $player } has not gone out of that entry.
table_not_short = Table { DIGITS($table) } is not three short of the fullest, so it need not halt.
ends_with_entries_open = This ends the satellite while entries are still open. Nobody new can enter afterwards, but whoever is out can still take a rebuy or re-entry that is open.

## A league's money

too_many_rows = { SETTING($setting) } can have at most { NUMBER($max) } rows.
row_needs_name = { SETTING($setting) }: each needs a name of 1 to { NUMBER($max) } characters.
row_in_use = “{ $text }” has been sold or given, so it has to keep its position in its list. Void or take back those first.
not_in_satellite = { SETTING($setting) } cannot be used in a satellite.
deductions_above_whole = The deductions’ percentages add up to more than 100.
deductions_above_buy_in = The deductions take { MONEY($amount, $currency) } of each entry, which brings only { MONEY($pool_amount, $currency) } to the pool.
deductions_above_pool = The deductions come to { MONEY($amount, $currency) }, which is more than the pool of { MONEY($pool_amount, $currency) }.
pot_already_spent = What this night paid into the season’s pot has been spent. Take it off the night that spent it first.
extra_prizes_above_pool = The fixed and side prizes come to { MONEY($amount, $currency) }, which is more than the pool of { MONEY($pool_amount, $currency) }.
currency_is_fixed = That currency has other decimals, and this game has amounts that were handed over or imported. Undo the handing over, or take the import back, first.
pot_empty = That season’s pot has nothing left in this currency. It is filled when a night finishes, and can be spent only once.
pot_too_small = That season’s pot has only { MONEY($amount, $currency) } left.
no_such_kind = There is no kind { NUMBER($number) } of that on sale.
no_such_side_prize = There is no side prize { NUMBER($number) }.
too_many_winners = At most { NUMBER($max) } players can share a side prize.
no_typed_prizes = This tournament’s prizes are not typed amounts.
no_bounty = This tournament has no bounty.
add_on_with_bounty = Only a rebuy can carry a new bounty.
bonus_out_of_range = The bonus must be from { NUMBER($min) } to { NUMBER($max) } chips.
prize_table_order = Row { NUMBER($row) } of the prize table must be for more entries than the row above it.
prize_table_not_whole = The prizes from { NUMBER($entries) } entries add up to { $percent }%, and not to 100%.
structure_needs_header = It is not clear which columns hold the blinds, the ante and the minutes. Copy them with headings, such as Small blind, Big blind, Ante and Minutes.
prizes_unclear = It is not clear which cells hold the prizes. Copy one column of percentages or amounts, or a table whose rows or columns each add up to 100.
not_a_number = “{ $text }” on line { DIGITS($line) } is not a number that can be used there.

## A league's points

formula_empty = The formula is empty.
formula_too_long = A formula can be at most { NUMBER($max) } characters long.
formula_too_deep = At character { NUMBER($position) }, the formula has more than { NUMBER($max) } brackets inside one another, or too many terms in a row. Divide it into named steps.
formula_unknown_name = “{ $text }” at character { NUMBER($position) } is not a name that a formula knows.
formula_unexpected = “{ $text }” cannot stand at character { NUMBER($position) } of the formula.
formula_bracket_not_closed = The bracket at character { NUMBER($position) } is never closed.
formula_bracket_not_opened = The bracket at character { NUMBER($position) } closes nothing.
formula_arguments = “{ $text }” at character { NUMBER($position) } is not given the right number of values in its brackets.
formula_step_needs_name = What stands before a semicolon must be “name = …”, and at character { NUMBER($position) } it is not.
formula_ends_early = Something is missing after character { NUMBER($position) } of the formula.
weight_out_of_range = A weight must be from 0 to { NUMBER($max) }.
adjustment_out_of_range = An adjustment can give or take at most { NUMBER($max) } points.
game_not_in_season = That game is not in this season. Add it first.
unknown_adjustment = This season has no such adjustment.
reason_empty = An adjustment needs a reason.

## Past nights

not_a_save = This is not a save of The Tournament Director.
save_cut_short = The save is cut short. One of its autosaves may be whole.
save_damaged = The save cannot be read from character { NUMBER($position) } on.
save_too_large = The file is larger than { NUMBER($limit_megabytes) } MB, which no save is.
save_too_deep = The file has more than { NUMBER($limit) } brackets inside one another, which no save has.
save_value_unusable = The save has a value for “{ $text }” that is missing or out of range.
save_unfinished = The night in this save was not played to its end. Its settings can still be kept as a template.
amounts_have_decimals = The amounts have decimals, and points are whole. Choose their currency.
no_saves_in_folder = This folder has no saves of The Tournament Director.
too_many_files = At most { NUMBER($max) } files can be imported at once.
person_unsure = It is not clear which of the club’s players “{ $text }” is. Choose one, or make them a new player.
no_settings_in_file = This file has no settings to keep as a template.
results_need_header = No row names the columns. A sheet of results needs headings such as Date, Event, Name, Place and Prize.
not_a_date = “{ $text }” on line { DIGITS($line) } is not a date with a year, a month and a day.
date_ambiguous = “{ $text }” on line { DIGITS($line) } could be read in more than one order. Say which part comes first.
not_a_place = Line { DIGITS($line) } needs a place, and “{ $text }” is not one.
place_does_not_follow = Line { DIGITS($line) } is { ORDINAL($place) }, but a place between it and 1st is missing from that night. Add the missing rows, or leave this place blank.
name_twice_in_night = “{ $text }” on line { DIGITS($line) } is in that night twice.

## Sharing

already_out_in = Already out, { ORDINAL($place) }: { $player }.
view_out_of_date = Nothing was done, because the game has changed meanwhile. Look again, and repeat it if it is still needed.
step_is_anothers = The last step was made on another device, so this phone cannot undo it.
seat_empty = Nobody is at table { DIGITS($table) }, seat { NUMBER($seat) }.
not_for_this_device = This device may not do that. Ask at the main desk.
sharing_off = Sharing is off. Turn it on first.
pairing_code_invalid = That code is wrong, has been used, or has run out. Ask the desk for a new one.
too_many_devices = At most { NUMBER($max) } devices can be paired. Revoke one first.
too_many_screens = { NUMBER($max) } screens are already waiting for something to show.
too_many_tries = Too many tries. Wait a minute, and try again.
offline = Gyoji cannot be reached, so nothing was sent. Check the Wi-Fi.
answer_lost = No answer came, so this may or may not have been done. Once this page is back, look before you repeat it.
limits_out_of_order = In level { NUMBER($level) } the small bet must be at least 1, and no more than the big bet.
bagged = Play has stopped for the night and the chips are bagged.
bags_above_limit = The bags cannot hold more than { NUMBER($max) } chips in all.
share_out_of_range = The share that goes through must be above 0% and below 100%.
flight_in_play = “{ $text }” is still in play. Bag it, or cancel it, first.
already_bagged = { $player } already has a bag from “{ $text }”, and this event does not play best stack forward.
still_in_flight = { $player } is still playing in “{ $text }”.
cancel_flight_first = “{ $text }” has taken entries. Cancel it first, so that they are refunded there.
enter_a_flight = Players enter one of the flights. This day takes entries only after its seats are drawn.
event_has_entries = Flights can be added only until the event has players of its own. To go on tomorrow, bag the chips instead.
flight_of_a_flight = A flight cannot have flights of its own.
too_many_flights = An event can have at most { NUMBER($max) } flights.
no_flights_in_shootout = A shootout has no flights and no bags. Pause it between two rounds instead.
not_in_a_flight = A flight pays no places, so there is nothing to make a deal about.
setting_of_event = { SETTING($setting) } is the same in every flight. Change it in the event.
fixed_by_flights = { SETTING($setting) } cannot change once the flights have been taken over. Undo the draw first.
undo_in_event = That change was made in the event’s settings. Undo or redo it there.
correct_in_flight = That happened to { $player } in a flight. Correct it there.
has_played_on = { $player } has since gone out, knocked someone out or bought chips on this day.
not_a_shootout = Only a shootout has rounds.
not_in_shootout = { SETTING($setting) } cannot be used in a shootout.
fixed_by_draw = { SETTING($setting) } cannot change after the draw. Undo that first.
table_still_playing = Table { DIGITS($table) } has not finished yet.
table_has_finished = Table { DIGITS($table) } has finished, and waits for the next round.
balancing_is_off = Tables are not being balanced. Move the players by hand, or redraw the seats.
no_mystery_bounty = This tournament has no mystery bounties.
mystery_needs_bounty = Mystery bounties need a bounty on each entry, and it cannot be progressive.
no_envelopes_yet = The envelopes are listed on the day that they begin, once it is known how many are left.
no_draw_due = No knockout is due an envelope.
bounty_pool_not_final = The bounty pool can still grow. Envelopes are opened once entries and rebuys have closed.
envelope_count = There must be { NUMBER($count) } envelopes, one for each player, but the list has { NUMBER($listed) }.
envelopes_miss_pool = The envelopes add up to { MONEY($typed_amount, $currency) }, but the bounty pool is { MONEY($amount, $currency) }.
envelope_was_opened = An envelope of { MONEY($amount, $currency) } has been opened, so it has to stay in the list.
no_such_envelope = No envelope of { MONEY($amount, $currency) } is left.
not_a_sound = That file is not a sound that Gyoji can read. Use WAV, MP3, M4A, FLAC or Ogg Vorbis.
sound_too_long = A sound can last at most { NUMBER($seconds) } seconds, in a file of at most { NUMBER($max) } MB.
too_many_sponsors = There can be at most { NUMBER($max) } sponsors’ pictures.
flight_in_season = A flight has no result of its own. Add its event to the season instead.
no_bags = Nobody is left to list.
