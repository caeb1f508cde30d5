### The structure designer, and the clock-only tournament.

title = Structure designer
open = Design a structure
subtitle = From the players, the hours and the chips that you have.
announce_colour_ups = Colour-ups from a chip set
colour_up = Race off { $chips }
and = { " and " }
after_level = After level { NUMBER($level) }: { $race }
likely_length = Likely to take { $length } in all.
case = Chips in the case
case_home_300 = 300 chips
case_home_500 = 500 chips
case_card_room = Card room
chip_value = Value
chip_count = How many
remove_colour = Remove the chips of { NUMBER($value) }
add_colour = Add a colour
hours = Hours available
big_blind_ante = Big blind ante
use = Use this
use_hint = Sets the starting chips, the levels and the chip set.
use_in_play_hint = Play has begun: this changes the blinds and the count of chips in play at once.
proposals = Proposals
stack = { NUMBER($chips) } · { NUMBER($depth) } BB
level_minutes = { NUMBER($minutes) }-minute levels
about = About { $length }
each_player = Each player gets
each_extra = A re-entry or rebuy gets
blinds = Blinds
left = Players left
spare = Spare
chart = Average stack in big blinds
chart_summary =
    { $last ->
        [one] The average stack goes from { NUMBER($first) } to { NUMBER($last) } big blind.
       *[other] The average stack goes from { NUMBER($first) } to { NUMBER($last) } big blinds.
    }
clock_name = Poker night
clock_text = A head count and no names. It takes ten seconds to set up.
start_clock = Start the clock
short_tournament = Tournament
short_sit_and_go = Sit & Go
short_quiz = Quiz
top_places =
    { $count ->
        [one] 1st only
       *[other] Top { NUMBER($count) }
    }
