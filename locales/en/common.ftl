### Small pieces that the desk, the projector and the sheets share.

tied = Tied { ORDINAL($place) }
seat = { $table }, seat { NUMBER($seat) }
table = Table { DIGITS($table) }
champion = Champion
seat_label = Seat
table_label = Table
starting_chips = Starting chips
level = Level { NUMBER($level) }
break = Break
paused = Paused
ante_everyone = Ante { NUMBER($ante) }
ante_big_blind = BB ante { NUMBER($ante) }
big_blinds = { NUMBER($count) } BB
reason_balance = Balancing
reason_table_break = Table break
reason_final_table = Final table
reason_by_hand = By hand
hours_minutes = { NUMBER($hours) } h { NUMBER($minutes) } min
minutes = { NUMBER($minutes) } min
minutes_seconds = { NUMBER($minutes) } min { NUMBER($seconds) } s
seconds = { NUMBER($seconds) } s
points =
    { $count ->
        [one] 1 point
       *[other] { NUMBER($count) } points
    }
tickets =
    { $count ->
        [one] 1 ticket
       *[other] { NUMBER($count) } tickets
    }

## Places

# What `ORDINAL` gives in every other message. The variants are CLDR's ordinal categories for this language.
ordinal =
    { ORDINAL_FORM($number) ->
        [one] { NUMBER($number) }st
        [two] { NUMBER($number) }nd
        [few] { NUMBER($number) }rd
       *[other] { NUMBER($number) }th
    }
# Places that win the same.
places = { ORDINAL($first) }–{ ORDINAL($last) }

## What stands between things

# Short phrases on one line, such as: 24 entries · 4 places paid
between_phrases = { " · " }
paper_points = { NUMBER($points) }pt
between_sentences = { " " }
with_note = { $text } ({ $note })
limits = Limits { NUMBER($small_bet) } / { NUMBER($big_bet) }
limits_alone = Limits
bring_in = Bring-in { NUMBER($chips) }
