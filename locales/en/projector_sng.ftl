### A Sit & Go and the leaderboard on the projector.

rated = Sit & Go · Rated
unrated = Sit & Go · Unrated
cancelled = Game cancelled
seats_open = Seats open
call = Call for players · { NUMBER($count) } more to go
table_full = Table full
open_seat = Open seat
host = Host
rating = Rating
rating_of = Rating { NUMBER($rating) }
range = { $least } – { $most }
drawing = Drawing the multiplier
multiplier = Multiplier
big_prize = Big prize
jackpot = Jackpot
first_button = First button
away = Away
out = Out
time_bank = Time bank
fold = Fold
leaderboard = Leaderboard
games = Games
wins = Wins
last_change = Last
nobody_rated = Nobody has a rating yet
how_to_be_rated = Finish a rated Sit & Go to appear here
