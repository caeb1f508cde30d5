## Names that an imported night may lack

rake = Rake
side_prize = Side prize
uneven_tie = Deal

## Importing past nights

open = Import past nights
title = Import past nights
source_text = From The Tournament Director’s saves, Score Watcher’s profiles and games, or a spreadsheet with a date, a name and a place in each row. You can also drop them on this window.
choose_files = Choose files…
choose_folder = Choose a folder…
reading = Reading the files
currency = The amounts are in
dates = Dates such as 1/2/26 are
dates_unsaid = As the sheet shows
dates_day_first = Day first
dates_month_first = Month first
dates_year_first = Year first
seasons = Count them in
seasons_none = No season
seasons_as_named = Their own: { $names }
tab_nights = Nights
tab_people = Players
tab_left_out = Not carried over
winner = Winner
status = Status
new = New
refused = Refused
already_there = Already there
as_template_of = Keep { $name } as a template
in_files = In the files
nights = Nights
in_club = In the club
is = { $name } is
new_player = A new player
same_as_namesake = The same new player as their namesake
unsure = Choose who this is…
someone_else = Someone else…
who_is = Who is { $name }?
summary_nights =
    { $count ->
        [one] One new night
       *[other] { NUMBER($count) } new nights
    }
summary_there = { NUMBER($count) } already there
summary_refused = { NUMBER($count) } refused
summary_players =
    { $count ->
        [one] one new player
       *[other] { NUMBER($count) } new players
    }
summary_matched = { NUMBER($count) } in the club
summary_unsure =
    { $count ->
        [one] Say who one player is, under Players.
       *[other] Say who { NUMBER($count) } players are, under Players.
    }
import =
    { $count ->
        [one] Import one night
       *[other] Import { NUMBER($count) } nights
    }
imported =
    { $count ->
        [one] One night imported
       *[other] { NUMBER($count) } nights imported
    }
nights_removed =
    { $count ->
        [one] one night removed
       *[other] { NUMBER($count) } nights removed
    }
nights_kept =
    { $count ->
        [one] one night stays, since it was corrected
       *[other] { NUMBER($count) } nights stay, since they were corrected
    }
take_back_text =
    { $count ->
        [one] Its night is deleted, unless it has been corrected since. The file can be imported again.
       *[other] Its { NUMBER($count) } nights are deleted, apart from any that have been corrected since. The files can be imported again.
    }
what = What
never_carried = Contact details, screen layouts, seating and webhook addresses are never read.
left_out_points_formula = The points formula. Type it into a season’s settings.
left_out_points_adjustments = Points that were adjusted by hand. They come along if the nights go into a season.
left_out_knockout_adjustments = Knockouts that were adjusted by hand.
left_out_cash_adjustments = Cash that was adjusted by hand.
left_out_debts = Who had not paid. Everyone is taken to have paid.
left_out_prize_without_winner = A prize that was given to nobody. It shows as kept back.
left_out_fractions_of_amounts = Fractions of the currency’s smallest unit. They are rounded.
left_out_settings = Settings that are past Gyoji’s limits. They get their usual values.
left_out_other_columns = Columns other than date, event, name, place, prize and what was paid.
left_out_refused_entries = Quiz entries that Gyoji’s rules refuse, such as an answer after a win. Their points are kept as changes by hand.
summary_question_sets =
    { $count ->
        [one] one new question set
       *[other] { NUMBER($count) } new question sets
    }
import_rest = Import
imported_rest = Players and questions imported
