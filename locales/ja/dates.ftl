day = { DIGITS($year) }年{ DIGITS($month) }月{ DIGITS($day) }日
short_day = { DIGITS($year) }年{ DIGITS($month) }月{ DIGITS($day) }日
weekday_and_time =
    { $day }（{ $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }）{ $time }
day_and_time = { $day } { $time }
