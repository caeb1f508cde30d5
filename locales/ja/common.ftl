tied = 同率{ ORDINAL($place) }
seat = { $table }・シート{ NUMBER($seat) }
table = テーブル{ DIGITS($table) }
champion = 優勝
seat_label = シート
table_label = テーブル
starting_chips = スタートチップ
level = レベル{ NUMBER($level) }
break = 休憩
paused = 一時停止中
ante_everyone = アンティ { NUMBER($ante) }
ante_big_blind = BBアンティ { NUMBER($ante) }
big_blinds = { NUMBER($count) } BB
reason_balance = 人数調整
reason_table_break = テーブルブレイク
reason_final_table = ファイナルテーブル
reason_by_hand = 手動
hours_minutes = { NUMBER($hours) }時間{ NUMBER($minutes) }分
minutes = { NUMBER($minutes) }分
minutes_seconds = { NUMBER($minutes) }分{ NUMBER($seconds) }秒
seconds = { NUMBER($seconds) }秒
points = { NUMBER($count) }ポイント
tickets = チケット{ NUMBER($count) }枚

## Places

ordinal = { NUMBER($number) }位
places = { NUMBER($first) }〜{ ORDINAL($last) }

## What stands between things

between_phrases = { " · " }
paper_points = { NUMBER($points) }点
between_sentences = { "" }
with_note = { $text } ({ $note })
limits = リミット { NUMBER($small_bet) } / { NUMBER($big_bet) }
limits_alone = リミット
bring_in = ブリングイン { NUMBER($chips) }
