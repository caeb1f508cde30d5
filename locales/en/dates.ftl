### Dates on sheets. The windows take theirs from the system.

day =
    { DIGITS($day) } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { DIGITS($year) }
short_day =
    { DIGITS($day) } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { DIGITS($year) }
# `$day` is the message `day`. `$weekday` is 1 for Monday.
weekday_and_time =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }, { $day }, { $time }
# `$day` is the message `short_day`.
day_and_time = { $day }, { $time }
