### Seasons and their standings.

title = Seasons
season = Season
new = New season
new_text = It starts with 25 points for a win, down to 1 for 10th. You can change that at any time.
create = Create season
none = No seasons yet
none_text = A season gives points for each place in the games that you choose, and keeps the standings.
tab_standings = Standings
tab_games = Games
tab_settings = Settings
no_standings = No results yet
no_standings_text = The standings appear when one of the season’s games is finished. Games already played can be added too.
room_hint = The standings appear after the first game
choose_games = Choose games
after_games =
    { $count ->
        [one] After 1 game
       *[other] After { NUMBER($count) } games
    }
best_count =
    { $count ->
        [one] Best game counts
       *[other] Best { NUMBER($count) } count
    }
standings_hint = Choose a name for all of that player’s games.
points = Points
movement = Move
newcomer = New
up = Up { NUMBER($count) }
down = Down { NUMBER($count) }
still = No change
game_number = #{ NUMBER($number) }
dropped = { $points }, dropped
scores = Points by game
scores_text = Points in brackets are dropped. Choose a game to open it.
game = Game
date = Date
players = Players
show = Show
show_all = All games
show_taken = This season’s
add = Add
taken = In season
add_game = Add: { $name }
game_taken = In season: { $name }
add_all =
    { $count ->
        [one] Add this one
       *[other] Add these { NUMBER($count) }
    }
added =
    { $count ->
        [one] { NUMBER($count) } game added to the season
       *[other] { NUMBER($count) } games added to the season
    }
no_games = No games
no_games_all = Create a tournament, a Sit & Go or a quiz on Home, and it can be added here.
no_games_taken = Show all games, and add the ones that count.
state_unfinished = Counts once finished
state_cancelled = Cancelled: no points
state_nameless = No names: no points
state_unreadable = Unreadable: no points
takes = New games that join by themselves
takes_mtt = Tournaments
takes_sng = Sit & Gos
takes_quiz = Quiz rounds
formula = Points for a place
formula_table = Table
formula_linear = Linear
formula_percent = Percent
formula_square_root = Square root
formula_logarithm = Logarithm
about_table = The same in a field of any size. Lower places get nothing. Players who tie share the average.
about_linear = N − P + 1 for place P of N players: a point for each player outlasted, and one more.
about_percent = 100 × (N − P + 1) ÷ N for place P of N players: every win is worth 100.
about_square_root = 10 × √(N ÷ P) for place P of N players: it favours the top places of large fields.
about_logarithm = 10 + 10 × log₂(N ÷ P) for place P of N players: 10 more each time the field halves.
add_place = Add a place
remove_place = Remove the last place
taking_part = Points for taking part
taking_part_hint = On top of those for the place.
best = Best games that count
best_hint = A player’s others are dropped.
all = All
preview = Preview
preview_players = In a game of this many players
delete = Delete season
delete_title = Delete { $name }?
delete_text = Its settings and its choice of games go for good. The games and their results stay.
add_to_season = Add to a season
in_seasons =
    { $count ->
        [one] In a season
       *[other] In { NUMBER($count) } seasons
    }
counts_in = This game counts in
still_takes = { $name } still takes new games too. If it is over, switch that off in its settings.
formula_custom = Own formula
about_custom = The league’s own formula, typed as in a spreadsheet. Those who tie get the average of their places.
tab_adjustments = Adjustments
